// What `from` and `to` mean.
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { LoraxError } from "../../core/errors.ts";
import { kindOf, realPath } from "../../host/files.ts";
import type { RunContext } from "../run/context.ts";
import { Git } from "../sources/git.ts";
import { asPrefix, type Located } from "../sources/walk.ts";

export interface Comparison {
  from: string;
  to?: string | undefined;
  paths?: readonly string[] | undefined;
  folder?: string | undefined;
}

/** A file or folder, on the disk or in a commit. It need not exist. */
export interface Place extends Located {
  commit?: { id: string; git: Git; folder: string };
}

/** Two places whose files are compared by their names within them. */
export type Scope = [before: Place, after: Place];

/** A revision, or with `other`, the commit at which the two parted. */
interface Revision {
  name: string;
  other?: string;
}

export class Scopes {
  readonly #context: RunContext;
  readonly #folder: string | undefined;
  readonly #gits = new Map<string, Git>();
  readonly #ids = new Map<string, string>();

  /** Relative names start at `folder`, if there is one. */
  constructor(context: RunContext, folder?: string) {
    this.#context = context;
    this.#folder = folder && resolve(context.roots?.folders[0] ?? ".", folder);
  }

  async of({ from, to, paths: given }: Comparison): Promise<Scope[]> {
    const paths = given?.length ? given : ["."];
    const [old, now] = [await this.#onDisk(from), await this.#onDisk(to ?? ".")];
    if (old && now) return this.#ofPaths(old, now, paths, to === undefined);
    const range = old || to !== undefined ? null : /^(.*?)\.\.(\.?)(.*)$/.exec(from);
    const head = { name: range?.[3] || "HEAD" };
    const first = range ? { name: range[1] || "HEAD", other: range[2] && head.name } : { name: from };
    const revisions = [old ? undefined : first, range ? head : now ? undefined : { name: to ?? "" }];
    const named = old ?? now;
    // A folder outside git is a copy of the project. Any other path is compared with its own past.
    const isHere = !named || /^\.[\\/]?$/.test(old ? from : (to ?? "."));
    const isCopy = !isHere && kindOf(named.path) === "folder" && !(await this.#gitAt(named.path).isInWorkTree());
    const own = isHere ? this.#expand(paths) : isCopy ? paths : [named.file, ...paths.filter((path) => path !== ".")];
    const scopes: Scope[] = [];
    for (const path of own) {
      const placeOf = (revision: Revision | undefined): Place | Promise<Place> =>
        revision
          ? this.#inCommit(this.#locate(path), revision)
          : isCopy
            ? this.#under(named, path)
            : this.#locate(path);
      scopes.push([await placeOf(revisions[0]), await placeOf(revisions[1])]);
    }
    return scopes;
  }

  /** A revision and the disk, whatever else the revision's name may mean. `main...` is where `main` and `HEAD` parted. */
  async since(revision: string, paths: readonly string[] | undefined): Promise<Scope[]> {
    const [name = "", other] = revision.split("...");
    const scopes: Scope[] = [];
    for (const path of this.#expand(paths?.length ? paths : ["."])) {
      const place = this.#locate(path);
      scopes.push([await this.#inCommit(place, { name, other: other === "" ? "HEAD" : other }), place]);
    }
    return scopes;
  }

  #ofPaths(old: Located, now: Located, paths: readonly string[], isToAbsent: boolean): Scope[] {
    const [isOldFolder, isNowFolder] = [old, now].map(({ path }) => kindOf(path) === "folder");
    if (isOldFolder && isNowFolder) return paths.map((path) => [this.#under(old, path), this.#under(now, path)]);
    const scope: Scope = [
      isOldFolder ? this.#under(old, basename(now.file)) : old,
      isNowFolder ? this.#under(now, basename(old.file)) : now,
    ];
    if (!isToAbsent || (kindOf(scope[1].path) && scope[1].path !== old.path)) return [scope];
    throw new LoraxError("InvalidRequest", `Nothing to compare ${old.file} with`, {
      hint: "Name a second file as to, or a revision such as HEAD as from.",
    });
  }

  /** The file or folder that a name means, unless it can only be a revision. */
  async #onDisk(name: string): Promise<Located | undefined> {
    const place = this.#locate(name);
    // No revision starts like this.
    const isPath = isAbsolute(name) || /^\.\.?(?:[\\/]|$)/.test(name);
    if (!kindOf(place.path)) {
      if (isPath) throw new LoraxError("FileNotFound", `File not found: ${name}`);
      return undefined;
    }
    const finding = isPath ? undefined : this.#gitAt(this.#locate(".").path).find(name);
    if (!(await finding?.catch(() => undefined))) return place;
    throw new LoraxError("InvalidRequest", `${name} is both a revision and a path`, {
      hint: `Write ./${name} for the path, or ${name}~0 for the revision.`,
    });
  }

  async #inCommit(place: Located, { name, other }: Revision): Promise<Place> {
    let folder = place.path;
    while (kindOf(folder) !== "folder" && dirname(folder) !== folder) folder = dirname(folder);
    const git = this.#gitAt(folder);
    const own = await this.#find(folder, name);
    const id = other ? await git.mergeBase(own, await this.#find(folder, other)) : own;
    if (id) return { ...place, commit: { id, git, folder } };
    throw new LoraxError("NotFound", `${name} and ${other} have no commit in common`, { hint: shallowHint });
  }

  async #find(folder: string, name: string): Promise<string> {
    const key = `${folder}\0${name}`;
    const problem = `No such revision, folder or file: ${name}`;
    const id =
      this.#ids.get(key) ??
      (await this.#gitAt(folder)
        .find(name)
        .catch((error: LoraxError) => {
          throw error.code === "NotFound" ? new LoraxError("NotFound", `${problem} (${error.message})`) : error;
        }));
    if (!id) throw new LoraxError("NotFound", problem, { hint: shallowHint });
    this.#ids.set(key, id);
    return id;
  }

  #gitAt(folder: string): Git {
    const git = this.#gits.get(folder) ?? new Git(folder, this.#context.signal);
    this.#gits.set(folder, git);
    return git;
  }

  #expand(paths: readonly string[]): readonly string[] {
    return (!this.#folder && this.#context.roots?.expand(paths)) || paths;
  }

  #locate(name: string): Located {
    const file = this.#folder && !isAbsolute(name) ? join(this.#folder, name) : name;
    return { file, path: realPath(this.#context.roots?.locate(file) ?? file) };
  }

  #under(folder: Located, path: string): Located {
    if (isAbsolute(path)) throw new LoraxError("InvalidRequest", `${path} must be relative to ${folder.file}`);
    return path === "." ? folder : this.#locate(asPrefix(folder.file) + path);
  }
}

const shallowHint = "A shallow clone lacks older commits: git fetch --unshallow brings them.";
