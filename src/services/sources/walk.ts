import { type Dirent, readdirSync, statSync } from "node:fs";
import { resolve, sep } from "node:path";
import type { LoraxError } from "../../core/errors.ts";
import { fileError } from "../../host/files.ts";
import { Pacer } from "../run/pacer.ts";
import { globMatcher, type PathMatcher } from "./globs.ts";
import { dependencyFolders, IgnoreRules, versionControlFolders } from "./ignore-rules.ts";
import { SkipLog } from "./skip-log.ts";

export interface WalkOptions {
  paths: readonly string[];
  include?: readonly string[];
  exclude?: readonly string[];
  noIgnore?: boolean;
}

export interface FoundFile {
  /** Its name for the client: the path as given, and the way down from there. */
  file: string;
  /** Where it is. */
  path: string;
  /** Whether the client named this very file. */
  named: boolean;
}

export interface Walked {
  /** Sorted by name, each once. */
  files: FoundFile[];
  /** Every folder that was read, by where it is. */
  folders: string[];
  failures: { file: string; error: LoraxError }[];
  skipped: SkipLog;
}

/** A folder to read. Each path is ready to have a name appended. */
interface Folder {
  file: string;
  path: string;
  fromRoot: string;
  rules: IgnoreRules;
}

/** Finds the files under some paths. It follows no symbolic link, except one that is given as a path. */
export async function walk(
  options: WalkOptions,
  signal: AbortSignal,
  locate?: (path: string) => string,
): Promise<Walked> {
  const walker = new Walker(options);
  const pacer = new Pacer(signal);
  for (const given of options.paths) {
    const pending = walker.begin(given, locate?.(given) ?? given);
    for (let folder = pending.pop(); folder; folder = pending.pop()) {
      for (const inner of walker.read(folder).reverse()) pending.push(inner);
      if (pacer.due) await pacer.pause();
    }
    if (pacer.due) await pacer.pause();
  }
  const { walked } = walker;
  if (options.paths.length > 1) {
    walked.files = [...new Map(walked.files.reverse().map((found) => [resolve(found.path), found])).values()];
  }
  walked.files.sort((a, b) => (a.file < b.file ? -1 : 1));
  return walked;
}

/** A folder's path with the separator that its own spelling uses. `.` needs none. */
export function asPrefix(folder: string, separator: string = sep): string {
  if (folder === ".") return "";
  if (folder.endsWith("/") || folder.endsWith(separator)) return folder;
  if (separator === "\\" && /^[a-z]:$/i.test(folder)) return folder;
  return folder + (folder.includes("/") && !folder.includes(separator) ? "/" : separator);
}

class Walker {
  readonly walked: Walked = { files: [], folders: [], failures: [], skipped: new SkipLog() };
  readonly #include: PathMatcher | undefined;
  readonly #exclude: PathMatcher | undefined;
  readonly #ignoring: boolean;

  constructor({ include, exclude, noIgnore }: WalkOptions) {
    this.#include = globMatcher(include);
    this.#exclude = globMatcher(exclude);
    this.#ignoring = !noIgnore;
  }

  /** Takes a given path: a file is noted, and a folder returned. */
  begin(file: string, path: string): Folder[] {
    try {
      if (statSync(path).isDirectory()) {
        const rules = this.#ignoring ? IgnoreRules.above(path) : IgnoreRules.none;
        return [{ file: asPrefix(file), path: asPrefix(path), fromRoot: "", rules }];
      }
      if (this.#isExcluded(false, file, file.split(sep).at(-1) ?? file)) this.walked.skipped.add("excluded", file);
      else this.walked.files.push({ file, path, named: true });
    } catch (error) {
      this.walked.failures.push({ file, error: fileError(error, file) });
    }
    return [];
  }

  /** Notes a folder's files, and returns the folders in it. */
  read(folder: Folder): Folder[] {
    const entries = this.#list(folder);
    const hasRules = this.#ignoring && entries.some((entry) => entry.name === ".gitignore" && entry.isFile());
    const rules = hasRules ? folder.rules.with(`${folder.path}.gitignore`, folder.fromRoot) : folder.rules;
    const inner: Folder[] = [];
    const { files, skipped } = this.walked;
    for (const entry of entries) {
      const file = folder.file + entry.name;
      const path = folder.path + entry.name;
      const fromRoot = folder.fromRoot + entry.name;
      const isFolder = entry.isDirectory();
      if (this.#isIgnored(entry, rules, fromRoot)) skipped.add("ignored", file);
      else if (entry.isSymbolicLink()) skipped.add("symlink", file);
      else if (this.#isExcluded(isFolder, file, fromRoot)) skipped.add("excluded", file);
      else if (isFolder) inner.push({ file: asPrefix(file), path: asPrefix(path), fromRoot: `${fromRoot}/`, rules });
      else if (entry.isFile()) files.push({ file, path, named: false });
      else skipped.add("unsupported", file);
    }
    return inner;
  }

  #list({ file, path }: Folder): Dirent[] {
    try {
      const entries = readdirSync(path || ".", { withFileTypes: true });
      this.walked.folders.push(path || ".");
      return entries.sort((a, b) => (a.name < b.name ? -1 : 1));
    } catch (error) {
      this.walked.failures.push({ file: file || ".", error: fileError(error, file || ".") });
      return [];
    }
  }

  #isIgnored(entry: Dirent, rules: IgnoreRules, fromRoot: string): boolean {
    if (versionControlFolders.has(entry.name)) return true;
    if (!entry.isDirectory()) return rules.ignores(fromRoot);
    return (this.#ignoring && dependencyFolders.has(entry.name)) || rules.ignores(`${fromRoot}/`);
  }

  #isExcluded(isFolder: boolean, file: string, fromRoot: string): boolean {
    if (this.#exclude?.(fromRoot, file)) return true;
    return !isFolder && this.#include?.(fromRoot, file) === false;
  }
}
