import { languages } from "#languages";
import { LoraxError } from "../errors.ts";
import { nearest } from "../text/nearest.ts";
import type { Claims, LanguageManifest } from "./manifest.ts";

function indexBy(keysOf: (language: LanguageManifest) => readonly string[]): Map<string, LanguageManifest> {
  const index = new Map<string, LanguageManifest>();
  for (const language of languages) for (const key of keysOf(language)) index.set(key.toLowerCase(), language);
  return index;
}

const byName = indexBy(({ id, aliases }) => [id, ...aliases]);
const byExtension = indexBy(({ extensions }) => extensions);
const byFilename = indexBy(({ filenames }) => filenames);
const byStem = indexBy(({ stems }) => stems);
const byInterpreter = indexBy(({ interpreters }) => interpreters);
const byEditorId = indexBy(({ editorIds }) => editorIds);
/** The languages that claim an extension. The later id comes first, since Objective-C may hold C++ and not the reverse. */
const byClaim = new Map<string, LanguageManifest[]>();
for (const language of languages) {
  for (const key of language.claims?.extensions ?? []) byClaim.set(key, [language, ...(byClaim.get(key) ?? [])]);
}
/** After a stem, these mark a template, a copy or a document, which is not in the stem's language. */
const otherKinds =
  /\.(?:in|j2|jinja2?|tmpl|tpl|template|erb|ejs|bak|orig|rej|swp|patch|diff|log|txt|rst|pdf|png|dockerignore)$|~$/;

/** The language that an editor's name stands for, if any. */
export function knownLanguage(name: string): LanguageManifest | undefined {
  return byName.get(name.toLowerCase()) ?? byEditorId.get(name.toLowerCase());
}

/** The language with this id or alias, in any letter case. */
export function findLanguage(name: string): LanguageManifest {
  const language = byName.get(name.toLowerCase());
  if (language) return language;
  const suggestions = nearest(name, byName.keys());
  throw new LoraxError("UnsupportedLanguage", `Unsupported language: ${name}`, {
    hint: suggestions[0] ? `Did you mean ${suggestions[0]}?` : "The languages command lists them.",
    suggestions,
  });
}

function nameParts(file: string): { name: string; extension: string } {
  const name = file.slice(Math.max(file.lastIndexOf("/"), file.lastIndexOf("\\")) + 1).toLowerCase();
  const dot = name.lastIndexOf(".");
  return { name, extension: dot < 0 ? "" : name.slice(dot) };
}

/** The language that a file's name alone suggests. Both kinds of slash separate folders. */
export function languageOfName(file: string): LanguageManifest | undefined {
  const { name, extension } = nameParts(file);
  return byFilename.get(name) ?? byExtension.get(extension) ?? languageOfStem(name);
}

function languageOfStem(name: string): LanguageManifest | undefined {
  const language = byStem.get(name.slice(0, Math.max(0, name.search(/[.-]/))));
  return language && !otherKinds.test(name) ? language : undefined;
}

/** The id that a file will probably get, before it is read. An unknown `stated` language gives none. */
export function likelyLanguage(file: string, stated: string | undefined): string | undefined {
  return (stated === undefined ? languageOfName(file) : byName.get(stated.toLowerCase()))?.id;
}

/** The languages that a file of this name can have, if the name tells anything. */
export function candidateLanguages(file: string): LanguageManifest[] {
  return [languageOfName(file), ...(byClaim.get(nameParts(file).extension) ?? [])].filter(
    (language) => language !== undefined,
  );
}

/** Whether only the content tells the language: two languages share the extension, or there is none. */
export function contentDecides(file: string): boolean {
  const { extension } = nameParts(file);
  return byClaim.has(extension) || (extension === "" && !languageOfName(file));
}

/** The language of a file, from its name, its `#!` line, and for a shared extension its content. */
export function detectLanguage(file: string, text: string): LanguageManifest | undefined {
  const claimants = byClaim.get(nameParts(file).extension);
  return (
    claimants?.find(({ claims }) => claims && bearsOut(claims, text)) ??
    languageOfName(file) ??
    claimants?.find(({ claims }) => claims?.hint && new RegExp(claims.hint, "m").test(text)) ??
    languageOfShebang(text)
  );
}

const evidence = new WeakMap<Claims, RegExp>();

function bearsOut(claims: Claims, text: string): boolean {
  const { lineStarts, phrases, outside } = claims;
  const pattern = evidence.get(claims) ?? new RegExp(`^[ \\t]*(?:${lineStarts.join("|")})|${phrases.join("|")}`, "m");
  evidence.set(claims, pattern);
  // Most texts fail the first test, and so are spared the removal of their comments.
  return pattern.test(text) && pattern.test(text.replace(new RegExp(outside, "g"), " "));
}

function languageOfShebang(text: string): LanguageManifest | undefined {
  const line = /^#![^\r\n]{1,200}/.exec(text)?.[0];
  if (!line) return undefined;
  const programs = line
    .slice(2)
    .trim()
    .split(/\s+/)
    .filter((word) => !word.startsWith("-") && !word.includes("="))
    .map((word) => nameParts(word).name);
  const program = (programs[0] === "env" ? programs[1] : programs[0]) ?? "";
  return byInterpreter.get(program) ?? byInterpreter.get(program.replace(/[-\d.]+$/, ""));
}

/** The language by whose rules a file's names are read: its own, or for a notebook its kernel's. */
export function languageOfCode(id: string, { embedded }: { embedded?: readonly string[] }): LanguageManifest {
  const language = findLanguage(id);
  return language.isWrapper && embedded?.[0] ? findLanguage(embedded[0]) : language;
}

/** The languages in which a search of such a file can be written. */
export function searchedLanguages({ id, embeds = [], isWrapper }: LanguageManifest): readonly string[] {
  return isWrapper ? embeds : [id, ...embeds];
}

/** Some languages, and those whose files can hold code in one of them. */
export function withHosts(ids: readonly string[]): string[] {
  const hosts = languages.filter(({ embeds }) => embeds?.some((id) => ids.includes(id)));
  return [...new Set([...ids, ...hosts.map(({ id }) => id)])];
}
