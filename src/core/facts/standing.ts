// How much a file says about its project, for ranking.
import type { LanguageManifest } from "../language/manifest.ts";
import type { Outline } from "./record.ts";

/** Lower comes first. */
export const Standing = { source: 0, test: 1, generated: 2, data: 3 } as const;

const headLength = 1500;

/** In a comment of any language. A generator's own source has these words in strings. */
const generatorsNote =
  /^[ \t]*(?:\/[/*]|<!--|<#|--|\(\*|[#*;!%]|""")[^\n"'`]{0,200}(?:@generated\b|\bdo not (?:edit|modify)\b|\bauto-?generated|\b(?:automatically|machine)[ -]generated|\b(?:code|file) (?:is |was )?generated\b)/im;

/** Whether a text says that a tool wrote it, or is minified. */
export function looksGenerated(text: string): boolean {
  const head = text.slice(0, headLength);
  return generatorsNote.test(head) || (text.length > 10_000 && /^.{2000}/.test(text.slice(-2100)));
}

const generatedFolder = /(?:^|\/)(?:_*generated_*|gen|autogen|dist|third[_-]?party)\//i;
const generatedName = /[._-](?:generated|gen|g|designer|min|bundle|pb|pb2(?:_grpc)?|pb\.gw|freezed)\.(?:d\.)?\w+$/i;

const testFolder =
  /(?:^|[/.])(?:_*(?:tests?|mocks?|fixtures?)_*|tst|specs?|testdata|e2e|examples?|samples?|bench(?:es|marks?)?)\//i;
const testName = /(?:^|\/)(?:test_[^/]*|tests?|conftest)\.\w+$|[._-](?:tests?|spec|unittest)\.\w+$|\.t$/i;
const testClass = /[a-z\d]Tests?\.\w+$/;

/** `path` is from the folder that was asked about, with slashes, so that the folders above that do not count. */
export function standingOf(
  path: string,
  language: LanguageManifest,
  { generated }: Pick<Outline, "generated">,
): number {
  if (!language.hasReferences) return Standing.data;
  if (generated || generatedFolder.test(path) || generatedName.test(path)) return Standing.generated;
  return isTestPath(path) ? Standing.test : Standing.source;
}

export function isTestPath(path: string): boolean {
  return testFolder.test(path) || testName.test(path) || testClass.test(path);
}
