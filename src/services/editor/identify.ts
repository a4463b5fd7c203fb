// Which language a document is in, and which one a query is for.

import { detectLanguage, findLanguage, knownLanguage, languageOfName } from "../../core/language/detect.ts";
import type { LanguageManifest } from "../../core/language/manifest.ts";
import type { Span } from "../../core/text/blank.ts";

/** From what the editor says, or else from the name and content. A header comment makes any other text a query. */
export function languageOfDocument(languageId: string, file: string, text: string): LanguageManifest | undefined {
  const stated = knownLanguage(languageId);
  const named = languageOfName(file);
  // Some editors have one name for a language and for its dialect.
  if (stated && named?.dialectOf === stated.id) return named;
  return stated ?? detectLanguage(file, text) ?? (headerOf(text) && findLanguage("query"));
}

const headerLength = 10_000;

/** The name in a line such as `; language: python`, among the comments with which a query begins. */
export function headerOf(text: string): (Span & { name: string }) | undefined {
  for (const line of text.slice(0, headerLength).matchAll(/[^\r\n]+/g)) {
    const [, lead = "", name] = /^(\s*;+\s*language:\s*)(\S+)/i.exec(line[0]) ?? [];
    const start = line.index + lead.length;
    if (name) return { name, start, end: start + name.length };
    if (!/^\s*(?:;|$)/.test(line[0])) break;
  }
  return undefined;
}

/** The language of the innermost folder `queries/<language>/` around a file. */
export function languageOfFolder(file: string): LanguageManifest | undefined {
  const folders = file.split(/[/\\]/).slice(0, -1);
  const named = folders.filter((_, index) => folders[index - 1] === "queries");
  return named.map(knownLanguage).findLast((language) => language !== undefined);
}
