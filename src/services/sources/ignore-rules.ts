import { dirname, join, relative, sep } from "node:path";
import ignore, { type Ignore } from "ignore";
import { type ReadText, readRepository } from "./git-config.ts";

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

/** How the rules look at the disk, so that a walk can note what its outcome depends on. */
export interface Disk {
  read: ReadText;
  /** A symbolic link is neither. */
  kindOf(path: string): "file" | "folder" | undefined;
}

interface RuleFile {
  rules: Ignore;
  /** The way from the folder that its patterns start at to the current one: empty, or ending with a slash. */
  way: string;
}

/** What git would ignore in one folder. */
export class IgnoreRules {
  /** The nearest first, because it has the last word. */
  readonly #files: readonly RuleFile[];
  readonly #ignoreCase: boolean;

  private constructor(files: readonly RuleFile[], ignoreCase: boolean) {
    this.#files = files;
    this.#ignoreCase = ignoreCase;
  }

  static readonly none = new IgnoreRules([], process.platform !== "linux");

  /** The rules that reach a walk's root from above. Those that ignore the root itself give way: it was asked for. */
  static above(root: string, disk: Disk): IgnoreRules {
    let folder = root;
    while (!disk.kindOf(join(folder, ".git"))) {
      if (folder === dirname(folder)) return IgnoreRules.none;
      folder = dirname(folder);
    }
    let rules = IgnoreRules.none;
    for (const name of folder === root ? [] : relative(folder, root).split(sep)) {
      rules = rules.withThoseOf(folder, () => true, disk);
      const kept = rules.ignores(`${name}/`)
        ? rules.#files.filter((file) => !file.rules.ignores(`${file.way}${asBytes(name)}/`))
        : rules.#files;
      rules = new IgnoreRules(kept, rules.#ignoreCase).inside(name);
      folder = join(folder, name);
    }
    return rules;
  }

  /** Adds what the folder itself says. A repository starts afresh: no outer rule reaches into it. */
  withThoseOf(folder: string, mayHave: (name: string) => boolean, disk: Disk): IgnoreRules {
    const kindOf = (name: string): string | undefined => (mayHave(name) ? disk.kindOf(join(folder, name)) : undefined);
    const dotGit = kindOf(".git");
    const repository = dotGit ? readRepository(folder, dotGit === "file", disk.read) : undefined;
    const ignorecase = repository?.ignoreCase ?? this.#ignoreCase;
    const own = kindOf(".gitignore") === "file" ? [join(folder, ".gitignore")] : [];
    const added = [...own, ...(repository?.excludeFiles ?? [])].flatMap((file): RuleFile[] => {
      const text = disk.read(file);
      return text ? [{ rules: ignore({ ignorecase, allowRelativePaths: true }).add(asBytes(text)), way: "" }] : [];
    });
    return new IgnoreRules(repository ? added : [...added, ...this.#files], ignorecase);
  }

  /** The same rules, seen from a folder in this one that is not ignored. */
  inside(name: string): IgnoreRules {
    const ignorecase = this.#ignoreCase;
    const files = this.#files.map(({ rules, way: outer }): RuleFile => {
      const way = `${outer}${asBytes(name)}/`;
      if (!rules.ignores(way)) return { rules, way };
      // A nearer file has overruled this one, which would else go on to ignore all that is in the folder.
      const exception = `!/${way.replace(/[\\*?[\] ]/g, "\\$&")}`;
      return { rules: ignore({ ignorecase, allowRelativePaths: true }).add(rules).add([exception]), way };
    });
    return new IgnoreRules(files, ignorecase);
  }

  /** Whether an entry of the folder is ignored. A folder's name ends with a slash. */
  ignores(name: string): boolean {
    for (const { rules, way } of this.#files) {
      const { ignored, unignored } = rules.test(way + asBytes(name));
      if (ignored || unignored) return ignored;
    }
    return false;
  }
}

/** Git matches bytes, so its `?` is half of an `é`. */
function asBytes(text: string): string {
  return /^[ -~]*$/.test(text) ? text : Buffer.from(text).toString("latin1");
}
