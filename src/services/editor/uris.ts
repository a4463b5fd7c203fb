import { fileURLToPath } from "node:url";
import { realPath } from "../../host/files.ts";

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

export function isSameDocument(one: string, other: string): boolean {
  if (one === other) return true;
  const [a, b] = [pathOfUri(one), pathOfUri(other)];
  return a !== undefined && b !== undefined && realPath(a) === realPath(b);
}
