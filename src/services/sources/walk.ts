import type { Dirent } from "node:fs";
import { sep } from "node:path";
import { LoraxError } from "../../core/errors.ts";
import { builtins } from "../../host/builtins.ts";
import { fileError, kindOf } from "../../host/files.ts";
import type { Skipped } from "../protocol/results.ts";
import { Pacer } from "../run/pacer.ts";
import { globMatcher, type PathMatcher } from "./globs.ts";
import { dependencyFolders, IgnoreRules, versionControlFolders } from "./ignore-rules.ts";
import { Witnesses } from "./witnesses.ts";

export interface WalkOptions {
  include?: readonly string[];
  exclude?: readonly string[];
  ignoreGlobCase?: boolean;
  noIgnore?: boolean;
}

export interface Located {
  /** Its name for the client: the path as given, and the way down from there. */
  file: string;
  /** Where it is: absolute, and without symbolic links. */
  path: string;
}

export interface Walked {
  /** Sorted by name. */
  files: Located[];
  failures: { file: string; error: LoraxError }[];
  /** A folder that is left out whole is here once. */
  skips: (Located & { reason: Skipped["reason"] })[];
  witnesses: Witnesses;
}

/** A folder to read. Each path is ready to have a name appended. */
interface Folder extends Located {
  fromRoot: string;
  rules: IgnoreRules;
}

/** Finds the files under a folder. It follows no symbolic link. */
export async function walk({ file, path }: Located, options: WalkOptions, signal: AbortSignal): Promise<Walked> {
  const walker = new Walker(options);
  const { walked } = walker;
  const pacer = new Pacer(signal);
  const rules = options.noIgnore ? IgnoreRules.none : IgnoreRules.above(path, walked.witnesses);
  const pending: Folder[] = [{ file: asPrefix(file), path: asPrefix(path), fromRoot: "", rules }];
  for (let folder = pending.pop(); folder; folder = pending.pop()) {
    for (const inner of walker.read(folder).reverse()) pending.push(inner);
    if (pacer.due) await pacer.pause();
  }
  walked.files.sort(byName);
  return walked;
}

export function byName(a: { file: string }, b: { file: string }): number {
  return a.file < b.file ? -1 : Number(a.file > b.file);
}

/** A folder's path with the separator that its own spelling uses. `.` needs none. */
export function asPrefix(folder: string, separator: string = sep): string {
  if (folder === ".") return "";
  if (folder.endsWith("/") || folder.endsWith(separator)) return folder;
  if (separator === "\\" && /^[a-z]:$/i.test(folder)) return folder;
  return folder + (folder.includes("/") && !folder.includes(separator) ? "/" : separator);
}

/** Makes the test of `include` and `exclude`, which takes a name for the client and a path from the walk's root. */
export function exclusionTest(options: WalkOptions): (file: string, fromRoot: string, isFolder: boolean) => boolean {
  const [include, exclude]: (PathMatcher | undefined)[] = [options.include, options.exclude].map((globs) =>
    globMatcher(globs, sep, options.ignoreGlobCase),
  );
  return (file, fromRoot, isFolder) => exclude?.(fromRoot, file) || (!isFolder && include?.(fromRoot, file) === false);
}

class Walker {
  readonly walked: Walked;
  readonly #isExcluded: ReturnType<typeof exclusionTest>;
  readonly #ignoring: boolean;

  constructor(options: WalkOptions) {
    const witnesses = new Witnesses((file, { code, message }) => {
      const error = new LoraxError(code, `${message}. Its ignore rules were not applied`);
      this.walked.failures.push({ file, error });
    });
    this.walked = { files: [], failures: [], skips: [], witnesses };
    this.#isExcluded = exclusionTest(options);
    this.#ignoring = !options.noIgnore;
  }

  /** Notes a folder's files, and returns the folders in it. */
  read(folder: Folder): Folder[] {
    const { files, skips, witnesses } = this.walked;
    const entries = this.#list(folder);
    const has = (wanted: string): boolean => entries.some(({ name }) => name === wanted);
    const rules = this.#ignoring ? folder.rules.withThoseOf(folder.path, has, witnesses) : folder.rules;
    const inner: Folder[] = [];
    for (const entry of entries) {
      const file = folder.file + entry.name;
      const path = folder.path + entry.name;
      const fromRoot = folder.fromRoot + entry.name;
      const kind = kindOfEntry(entry, path);
      const isFolder = kind === "folder";
      if (this.#isIgnored(entry.name, isFolder, rules)) skips.push({ reason: "ignored", file, path });
      else if (kind === "link") skips.push({ reason: "symlink", file, path });
      else if (this.#isExcluded(file, fromRoot, isFolder)) skips.push({ reason: "excluded", file, path });
      else if (kind === "file") files.push({ file, path });
      else if (!isFolder) skips.push({ reason: "unsupported", file, path });
      else
        inner.push({
          file: asPrefix(file),
          path: path + sep,
          fromRoot: `${fromRoot}/`,
          rules: rules.inside(entry.name),
        });
    }
    return inner;
  }

  #list({ file, path }: Folder): Dirent[] {
    try {
      this.walked.witnesses.note(path);
      return builtins.fs.readdirSync(path, { withFileTypes: true }).sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      this.walked.witnesses.doubt();
      this.walked.failures.push({ file: file || ".", error: fileError(error, file || ".") });
      return [];
    }
  }

  #isIgnored(name: string, isFolder: boolean, rules: IgnoreRules): boolean {
    if (versionControlFolders.has(name)) return true;
    if (!isFolder) return rules.ignores(name);
    return (this.#ignoring && dependencyFolders.has(name)) || rules.ignores(`${name}/`);
  }
}

type Entry = Record<"isSymbolicLink" | "isFile" | "isDirectory", () => boolean>;

export function kindOfEntry(entry: Entry, path: string): "file" | "folder" | "link" | "other" {
  // Windows lists every reparse point as a link, also a file in OneDrive or on a deduplicated disk. `lstat` knows better.
  if (entry.isSymbolicLink()) return kindOf(path) ?? "link";
  return entry.isFile() ? "file" : entry.isDirectory() ? "folder" : "other";
}
