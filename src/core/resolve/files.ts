/** What lies outside the files that were asked for. All paths are absolute, with `/`. */
export interface Disk {
  isFile(path: string): boolean;
  /** The names of the files in a folder. */
  list(folder: string): string[];
  /** A small file's text. */
  read(path: string): string | undefined;
}

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf("/")));
export const nameOf = (path: string): string => path.slice(path.lastIndexOf("/") + 1);

/** A path from a folder, without `.` and `..`. */
export function joined(folder: string, path: string): string {
  const parts = folder.split("/");
  for (const part of path.split("/")) {
    if (part === ".." && parts.length > 1) parts.pop();
    else if (!/^\.{0,2}$/.test(part)) parts.push(part);
  }
  return parts.join("/");
}

/** A file's name up to its first dot, in lower case. */
export const stemOf = (path: string): string => /([^\\/.]*)[^\\/]*$/.exec(path.slice(-300))?.[1]?.toLowerCase() ?? "";

/** The folders above a path, the nearest first. The root is the empty string. */
export function foldersAbove(path: string): string[] {
  const folders: string[] = [];
  for (let rest = path; rest.includes("/"); rest = folderOf(rest)) folders.push(folderOf(rest));
  return folders;
}

/** Those of `paths` that share the most folders with `from`. */
export function nearestTo(from: string, paths: readonly string[]): string[] {
  for (const folder of paths.length > 1 ? foldersAbove(from) : []) {
    const inside = paths.filter((path) => path.startsWith(`${folder}/`));
    if (inside.length > 0) return inside;
  }
  return [...paths];
}

export function remembered<Key, Value>(known: Map<Key, Value>, key: Key, make: () => Value): Value {
  if (!known.has(key)) known.set(key, make());
  return known.get(key) as Value;
}

export function addTo<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
  lists.get(key)?.push(value) ?? lists.set(key, [value]);
}

/** Finds files for a language's rules: among those that were asked for, and then on the disk. */
export class Files {
  readonly #listed: ReadonlySet<string>;
  readonly #disk: Disk;
  readonly #answers = new Map<string, unknown>();

  constructor(listed: ReadonlySet<string>, disk: Disk) {
    this.#listed = listed;
    this.#disk = disk;
  }

  /** The result of `make`, which runs once for each key. */
  once<Value>(key: string, make: () => Value): Value {
    return remembered(this.#answers, key, make) as Value;
  }

  has(path: string): boolean {
    return this.#listed.has(path) || this.once(`has ${path}`, () => this.#disk.isFile(path));
  }

  /** The first of these that is listed, or else that exists. */
  first(paths: readonly string[]): string | undefined {
    return paths.find((path) => this.#listed.has(path)) ?? paths.find((path) => this.has(path));
  }

  /** The nearest file of this name in a folder above `path`. */
  above(path: string, name: string): string | undefined {
    return foldersAbove(path)
      .map((folder) => `${folder}/${name}`)
      .find((candidate) => this.has(candidate));
  }

  read(path: string): string | undefined {
    return this.once(`read ${path}`, () => this.#disk.read(path));
  }

  /** The files directly in a folder, listed or not. */
  inFolder(folder: string): string[] {
    return this.once(`in ${folder}`, () => this.#disk.list(folder).map((name) => `${folder}/${name}`));
  }

  /** The listed files anywhere below a folder. */
  under(folder: string): readonly string[] {
    return this.#grouped("under", foldersAbove).get(folder) ?? [];
  }

  /** The listed files whose path ends with these whole names, in any letter case if `ignoreCase`. */
  endingWith(suffix: string, ignoreCase = false): string[] {
    const fold = (text: string): string => (ignoreCase ? text.toLowerCase() : text);
    return this.once(`ending ${ignoreCase} ${suffix}`, () => {
      const named = this.#grouped("named", (path) => [nameOf(path).toLowerCase()]).get(nameOf(suffix).toLowerCase());
      return named?.filter((path) => fold(path).endsWith(fold(`/${suffix}`))) ?? [];
    });
  }

  #grouped(kind: string, keysOf: (path: string) => string[]): Map<string, string[]> {
    return this.once(kind, () => {
      const groups = new Map<string, string[]>();
      for (const path of this.#listed) for (const key of keysOf(path)) addTo(groups, key, path);
      return groups;
    });
  }
}
