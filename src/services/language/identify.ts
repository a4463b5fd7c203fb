// Which language a document is in, and which one a query is for.
import type { Span } from "../../core/blank.ts";
import { detectLanguage, findLanguage } from "../../core/detect.ts";
import type { LanguageFacts } from "../../core/language.ts";

/** Editors' names that are neither an id nor an alias of ours. */
const editorNames = new Map([
  ["shellscript", "bash"],
  ["javascriptreact", "javascript"],
  ["typescriptreact", "tsx"],
  ["tsq", "query"],
  ["tree-sitter-query", "query"],
  ["fortran-free-form", "fortran"],
  ["fortranfreeform", "fortran"],
  ["fortranfixedform", "fortran"],
]);

export function knownLanguage(name: string): LanguageFacts | undefined {
  try {
    return findLanguage(editorNames.get(name.toLowerCase()) ?? name);
  } catch {
    return undefined;
  }
}

/** From what the editor says, or else from the name and content. A header comment makes any other text a query. */
export function languageOfDocument(languageId: string, file: string, text: string): LanguageFacts | undefined {
  const stated = knownLanguage(languageId);
  // Some editors have one name for both.
  if (stated?.id === "typescript" && /\.tsx$/i.test(file)) return findLanguage("tsx");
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
export function languageOfFolder(file: string): LanguageFacts | undefined {
  const folders = file.split(/[/\\]/).slice(0, -1);
  const named = folders.filter((_, index) => folders[index - 1] === "queries");
  return named.map(knownLanguage).findLast((language) => language !== undefined);
}
