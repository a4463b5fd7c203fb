import { join, sep } from "node:path";
import type { Disk } from "../../core/resolve/files.ts";
import { decode } from "../../core/text/decode.ts";
import { builtins } from "../../host/builtins.ts";
import { kindOf, readRegularFile, realPath } from "../../host/files.ts";
import { mebibyte } from "../settings.ts";
import { kindOfEntry } from "../sources/walk.ts";
import type { Roots } from "./roots.ts";

/** A path as the resolver writes it. */
export const withSlashes = (path: string): string => (sep === "/" ? path : path.replaceAll(sep, "/"));

/** Windows and macOS find a file in any letter case, and it would then count as a second file. */
function isMiscased(path: string): boolean {
  const [given, real] = [withSlashes(path), withSlashes(realPath(path))];
  return given !== real && given.toLowerCase() === real.toLowerCase();
}

/** The disk as far as a client may read it. What is missing, refused or unreadable is simply not there. */
export function diskWithin(roots: Roots | undefined): Disk {
  const attempt = <Result>(path: string, use: (located: string) => Result): Result | undefined => {
    try {
      return use(roots?.locate(path) ?? path);
    } catch {
      return undefined;
    }
  };
  const filesIn = (folder: string): string[] =>
    builtins.fs
      .readdirSync(folder, { withFileTypes: true })
      .flatMap((entry) => (kindOfEntry(entry, join(folder, entry.name)) === "file" ? entry.name : []));
  return {
    isFile: (path) => attempt(path, (located) => kindOf(located) === "file" && !isMiscased(located)) ?? false,
    list: (folder) => attempt(`${folder}/`, filesIn)?.sort() ?? [],
    read: (path) => attempt(path, (located) => decode(readRegularFile(located, path, mebibyte).bytes).text),
  };
}
