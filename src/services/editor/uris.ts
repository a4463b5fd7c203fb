import { realpathSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The path of a `file:` URI. */
export function pathOfUri(uri: string): string | undefined {
  try {
    return fileURLToPath(uri);
  } catch {
    return undefined;
  }
}

/** What stands for a path in a URI of any scheme, to tell a language by. */
export function nameOfUri(uri: string): string {
  return pathOfUri(uri) ?? uri.replace(/[?#].*/s, "").replace(/^[a-z][\w+.-]*:/i, "");
}

/** The same for all spellings of a file, as far as it exists. */
export function realPathOf(path: string): string {
  try {
    return realpathSync.native(path);
  } catch {
    return path;
  }
}

export function isSameDocument(one: string, other: string): boolean {
  if (one === other) return true;
  const [a, b] = [pathOfUri(one), pathOfUri(other)];
  return a !== undefined && b !== undefined && realPathOf(a) === realPathOf(b);
}
