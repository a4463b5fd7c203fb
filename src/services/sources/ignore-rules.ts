import { existsSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import ignore, { type Ignore } from "ignore";
import { decode } from "../../core/text/decode.ts";
import { readRegularFile } from "../../host/files.ts";
import { mebibyte } from "../settings.ts";

export const versionControlFolders = new Set([".git", ".hg", ".svn", ".bzr", ".jj"]);

export const dependencyFolders = new Set([
  "node_modules",
  "bower_components",
  "jspm_packages",
  "vendor",
  ".venv",
  "venv",
  "site-packages",
  "__pycache__",
  ".tox",
  ".terraform",
]);

interface RuleFile {
  rules: Ignore;
  /** Turns a path relative to the walk's root into one relative to this file's folder. */
  rebase(path: string): string;
}

/** The `.gitignore` files that apply in one folder of a walk. Paths are relative to the walk's root, with `/`. */
export class IgnoreRules {
  /** The nearest first, because it has the last word. */
  readonly #files: readonly RuleFile[];

  private constructor(files: readonly RuleFile[]) {
    this.#files = files;
  }

  static readonly none = new IgnoreRules([]);

  /** The rules of the repository above a walk's root. Those that ignore the root itself give way: it was asked for. */
  static above(root: string): IgnoreRules {
    const start = resolve(root);
    const sources: [folder: string, file: string][] = [];
    let folder = start;
    while (!existsSync(join(folder, ".git"))) {
      if (folder === dirname(folder)) return IgnoreRules.none;
      folder = dirname(folder);
      sources.push([folder, ".gitignore"]);
    }
    sources.push([folder, join(".git", "info", "exclude")]);
    return new IgnoreRules(
      sources.flatMap(([owner, file]) => {
        const rules = readRules(join(owner, file));
        const prefix = owner === start ? "" : `${relative(owner, start).replaceAll(sep, "/")}/`;
        return !rules || (prefix && rules.ignores(prefix)) ? [] : [{ rules, rebase: (path: string) => prefix + path }];
      }),
    );
  }

  /** These rules and those of `file`, which lies in the folder whose paths begin with `prefix`. */
  with(file: string, prefix: string): IgnoreRules {
    const rules = readRules(file);
    return rules ? new IgnoreRules([{ rules, rebase: (path) => path.slice(prefix.length) }, ...this.#files]) : this;
  }

  /** A folder's path ends with a slash. */
  ignores(path: string): boolean {
    for (const { rules, rebase } of this.#files) {
      const { ignored, unignored } = rules.test(rebase(path));
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}

function readRules(file: string): Ignore | undefined {
  try {
    const { text } = decode(readRegularFile(file, file, mebibyte).bytes);
    return ignore({ ignorecase: process.platform !== "linux", allowRelativePaths: true }).add(text);
  } catch {
    // Git, too, goes on without an ignore file that it cannot read.
    return undefined;
  }
}
