import { languages } from "#languages";
import { LoraxError } from "./errors.ts";
import type { LanguageFacts } from "./language.ts";
import { looksLikeCpp } from "./looks-like-cpp.ts";
import { nearest } from "./nearest.ts";

function indexBy(keysOf: (language: LanguageFacts) => readonly string[]): Map<string, LanguageFacts> {
  return new Map(languages.flatMap((language) => keysOf(language).map((key) => [key.toLowerCase(), language])));
}

const byName = indexBy(({ id, aliases }) => [id, ...aliases]);
const byExtension = indexBy(({ extensions }) => extensions);
const byFilename = indexBy(({ filenames }) => filenames);
const byInterpreter = indexBy(({ interpreters }) => interpreters);

/** The language with this id or alias, in any letter case. */
export function findLanguage(name: string): LanguageFacts {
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
export function languageOfName(file: string): LanguageFacts | undefined {
  const { name, extension } = nameParts(file);
  return byFilename.get(name) ?? byExtension.get(extension);
}

/** The id that a file will probably get, before it is read. An unknown `stated` language gives none. */
export function likelyLanguage(file: string, stated: string | undefined): string | undefined {
  return (stated === undefined ? languageOfName(file) : byName.get(stated.toLowerCase()))?.id;
}

/** Whether only the content tells the language: a `.h` header, or a name with no extension. */
export function contentDecides(file: string): boolean {
  const { name, extension } = nameParts(file);
  return extension === ".h" || (extension === "" && !byFilename.has(name));
}

/** The language of a file, from its name, its `#!` line, and for `.h` its content. */
export function detectLanguage(file: string, text: string): LanguageFacts | undefined {
  if (nameParts(file).extension === ".h" && looksLikeCpp(text)) return byName.get("cpp");
  return languageOfName(file) ?? languageOfShebang(text);
}

function languageOfShebang(text: string): LanguageFacts | undefined {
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
