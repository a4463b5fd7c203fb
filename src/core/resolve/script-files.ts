import { type Files, folderOf, foldersAbove, joined, nameOf, nearestTo } from "./files.ts";

/** Whether a text fits a pattern in which `*` stands for anything. */
export function fitsWildcard(text: string, pattern: string): boolean {
  const [first = "", ...pieces] = pattern.split("*");
  const last = pieces.pop();
  if (last === undefined) return text === pattern;
  let done = first.length;
  for (const piece of pieces) {
    const at = text.indexOf(piece, done);
    if (at < 0) return false;
    done = at + piece.length;
  }
  return text.startsWith(first) && text.slice(done).endsWith(last);
}

/** The files that a script's path may mean, where `*` is what only running it would tell. */
export function scriptFiles(path: string, from: string, files: Files, ignoreCase: boolean): string[] {
  const fold = (text: string): string => (ignoreCase ? text.toLowerCase() : text);
  const exactly = (file: string): string | undefined =>
    files.first([file]) ?? files.endingWith(nameOf(file), true).find((each) => fold(each) === fold(file));
  if (!path.includes("*")) {
    // A path that does not start at the script's folder starts at the current one, which is likely above.
    const folders = path.startsWith("/") ? [""] : foldersAbove(from).slice(0, 4);
    return folders.flatMap((folder) => exactly(joined(folder, path)) ?? []).slice(0, 1);
  }
  if (path.startsWith(".")) {
    const pattern = joined(folderOf(from), path);
    const fitting = files.under(folderOf(pattern.slice(0, pattern.indexOf("*"))));
    const found = fitting.filter((file) => file !== from && fitsWildcard(fold(file), fold(pattern)));
    return /\*[^*]*\/[^*]+$/.test(path) && found.length > 1 ? [] : found;
  }
  // An unknown folder, and then a name: the one file that ends so.
  const suffix = /\*\/(?:\.+\/)*([^*]+)$/.exec(path)?.[1];
  const found = suffix === undefined ? [] : nearestTo(from, files.endingWith(suffix, ignoreCase));
  return found.length === 1 ? found : [];
}
