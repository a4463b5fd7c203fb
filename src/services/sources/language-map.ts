import { basename, isAbsolute, relative, sep } from "node:path";
import { LoraxError } from "../../core/errors.ts";
import { findLanguage } from "../../core/language/detect.ts";
import { globMatcher } from "./globs.ts";

/**
 * The id of the language that a user has mapped a file to, if any. It takes the file as the client spells it, and its
 * path from the folder in which it was found. For a file that was named, that is the current folder.
 */
export type LanguageMap = (file: string, fromRoot?: string) => string | undefined;

/**
 * Reads entries such as `*.bzl=python`. The globs are those of `include`, and the last that matches decides.
 *
 * ```ts
 * languageMap(["*.bzl=python"])("tools/defs.bzl"); // "python"
 * ```
 */
export function languageMap(entries: readonly string[]): LanguageMap {
  const rules = entries.map((entry) => {
    const at = entry.lastIndexOf("=");
    const matches = globMatcher([entry.slice(0, Math.max(at, 0)).trim()]);
    const name = entry.slice(at + 1).trim();
    if (matches && name) return { matches, id: findLanguage(name).id };
    throw new LoraxError("InvalidRequest", `Invalid map: ${entry.slice(0, 200)}`, {
      hint: "Write a glob, = and a language, as in *.bzl=python.",
    });
  });
  return (file, fromRoot) => rules.findLast(({ matches }) => matches(fromRoot || fromHere(file), file))?.id;
}

/** Of a file outside the current folder only the name counts, or a glob could match a folder far above it. */
function fromHere(file: string): string {
  const way = relative(".", file).replaceAll(sep, "/");
  return way.startsWith("../") || isAbsolute(way) ? basename(file) : way;
}

/** The entries that hold for a request. Its own come last, and so outrank those of the process. */
export function mapEntries(settings: Mapping, request: Mapping): string[] {
  return [...(settings.map ?? []), ...(request.map ?? [])];
}

export interface Mapping {
  map?: readonly string[] | undefined;
}
