import { readdirSync, readFileSync, statSync } from "node:fs";
import { extname, join } from "node:path";
import { detectLanguage } from "../../src/core/language/detect.ts";

/** A language's files in a folder, sorted, without symlinks. A path that is a file is a list of one. */
export function listFiles(path: string, language: string, extensions: readonly string[]): string[] {
  const wanted = (file: string): boolean => {
    const extension = extname(file).toLowerCase();
    if (!extensions.includes(extension)) return false;
    return extension !== "" || detectLanguage(file, readFileSync(file).toString("latin1", 0, 200))?.id === language;
  };
  const walk = (folder: string): string[] =>
    readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
      const child = join(folder, entry.name);
      if (entry.isDirectory()) return entry.name === ".git" ? [] : walk(child);
      return entry.isFile() && wanted(child) ? [child] : [];
    });
  return statSync(path).isFile() ? [path].filter(wanted) : walk(path).sort();
}
