import type { Dirent } from "node:fs";
import { parse, resolve, sep } from "node:path";
import { builtins } from "../../host/builtins.ts";
import { versionControlFolders } from "./ignore-rules.ts";
import { kindOfEntry } from "./walk.ts";

const wildcard = /[*?]/;

/**
 * The paths that a Windows path with `*`, `?` or `**` stands for, spelled as it is. No name there can hold one of these,
 * but brackets and braces are ordinary letters. A path that matches nothing is given back, to be reported as missing.
 *
 * ```ts
 * expandWildcards("src\\*.C"); // ["src\\a.c", "src\\b.c"]
 * ```
 */
export function expandWildcards(path: string): string[] {
  // The root may be `\\?\C:\`.
  const { root } = parse(path.replace(/^(\\\\)\?/, "$1."));
  const rest = path.slice(root.length);
  if (!wildcard.test(rest)) return [path];
  let found = [path.slice(0, root.length)];
  for (const [, name = "", slash = ""] of rest.matchAll(/([^\\/]+)([\\/]*)/g)) {
    if (!wildcard.test(name)) found = found.map((start) => start + name + slash);
    else if (name === "**" && slash) found = found.flatMap((start) => foldersFrom(start, slash));
    else {
      const pattern = patternOf(name);
      const matching = (start: string): Dirent[] => entriesOf(start).filter((entry) => pattern.test(entry.name));
      found = found.flatMap((start) => matching(start).map((entry) => start + entry.name + slash));
    }
  }
  // `resolve` drops a last slash, which only a folder may have.
  const ending = /[\\/]$/.test(path) ? sep : "";
  const existing = found.filter((each) => each !== "" && builtins.fs.existsSync(resolve(each) + ending));
  return existing.length > 0 ? existing : [path];
}

function patternOf(name: string): RegExp {
  const escaped = name.replace(/[$()+.[\]^{|}]/g, "\\$&");
  return new RegExp(`^${escaped.replaceAll("?", ".").replace(/\*+/g, ".*")}$`, "isu");
}

/** A folder and all under it. It follows no link. */
function foldersFrom(start: string, slash: string): string[] {
  const inner = entriesOf(start).filter((entry) => kindOfEntry(entry, resolve(start, entry.name)) === "folder");
  return [start, ...inner.flatMap(({ name }) => foldersFrom(start + name + slash, slash))];
}

function entriesOf(folder: string): Dirent[] {
  try {
    const entries = builtins.fs.readdirSync(resolve(folder), { withFileTypes: true });
    return entries.filter(({ name }) => !versionControlFolders.has(name)).sort((a, b) => (a.name < b.name ? -1 : 1));
  } catch {
    return [];
  }
}
