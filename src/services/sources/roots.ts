import { isAbsolute, join, relative, resolve, sep } from "node:path";
import { LoraxError } from "../../core/errors.ts";
import { builtins } from "../../host/builtins.ts";
import { isFolder, maxPathLength, realPath } from "../../host/files.ts";

/** Whether `path` is `folder` or lies under it, going by their spelling alone. */
export function isWithin(folder: string, path: string): boolean {
  const way = relative(folder, path);
  return way !== ".." && !way.startsWith(`..${sep}`) && !isAbsolute(way);
}

/** Where a folder really is. Errors call it `name`. */
export function realFolder(path: string, name: string = path): string {
  try {
    if (isFolder(path, name)) return realPath(path);
  } catch (thrown) {
    const error = LoraxError.from(thrown);
    throw error.code === "FileNotFound" ? new LoraxError(error.code, `Folder not found: ${name}`) : error;
  }
  throw new LoraxError("InvalidRequest", `Not a folder: ${name}`);
}

/** The folders under which clients may read. A relative path starts at the first. */
export class Roots {
  /** Without symbolic links. */
  readonly folders: readonly [string, ...string[]];
  /** Each root as it was given and as it really is, since clients may know it by either. */
  readonly #spellings: [spelling: string, real: string][];

  constructor(given: readonly string[]) {
    const named = given.length > 0 ? given : ["."];
    const pairs = named.map((folder): [string, string] => [resolve(folder), realFolder(folder)]);
    this.folders = [...new Set(pairs.map(([, real]) => real))] as [string, ...string[]];
    this.#spellings = [...this.folders.map((real): [string, string] => [real, real]), ...pairs];
  }

  /** The paths, with `.` standing for every root. */
  expand(paths: readonly string[]): string[] {
    return paths.flatMap((path) => (/^\.[\\/]?$/.test(path) ? [path, ...this.folders.slice(1)] : path));
  }

  /** Where to read a path that a client named. The refusal is the same whether or not the path exists. */
  readonly locate = (path: string): string => {
    if (path.length > maxPathLength) {
      throw new LoraxError("InvalidRequest", `A path may have at most ${maxPathLength} characters`);
    }
    const absolute = resolve(this.folders[0], path);
    // Windows has more names for a folder than can be listed. No share is asked, as it would get the user's credentials.
    const mayBeAlias = process.platform === "win32" && /^[a-z]:/i.test(absolute);
    const located = this.#enter(absolute) ?? (mayBeAlias ? this.#enter(realPath(absolute)) : undefined);
    if (located !== undefined) return located;
    throw new LoraxError("AccessDenied", `Access denied: ${path} is outside the roots`, {
      hint: `The roots are ${this.folders.join(", ")}. Only --root adds one.`,
    });
  };

  /** Follows a path down from its root, unless a link on the way leads out of the roots, or nowhere. */
  #enter(absolute: string): string | undefined {
    const root = this.#spellings.find(([spelling]) => isWithin(spelling, absolute));
    if (!root) return undefined;
    let current = root[1];
    for (const name of relative(root[0], absolute).split(sep)) {
      current = join(current, name);
      if (!isLink(current)) continue;
      const target = realPath(current);
      if (isLink(target) || !this.#holds(target)) return undefined;
      current = target;
    }
    // Windows may read a name as another, such as `link.` as `link`, and has ways out that are no links.
    return process.platform !== "win32" || this.#holds(realPath(current)) ? current : undefined;
  }

  #holds(path: string): boolean {
    return this.folders.some((folder) => isWithin(folder, path));
  }
}

function isLink(path: string): boolean {
  try {
    return builtins.fs.lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}
