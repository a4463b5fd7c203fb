import { addTo, type Files, remembered, stemOf } from "./files.ts";
import type { Defined, Unit } from "./unit.ts";

/** A way to ask for files: they `use` a name, `define` it or make it with a link, or `import` a file with this stem. */
export type Relation = "use" | "define" | "import";

/** Thrown by a look-up that needs files that are not read yet. Whoever reads them tries it again. */
export const notRead: unique symbol = Symbol("not read");

const keysOf: Record<Relation, (unit: Unit) => string[]> = {
  use: ({ facts }) => [...facts.references.names, ...facts.links.map(({ name }) => name)],
  define: ({ byName, links }) => [...byName.keys(), ...links.map(({ as }) => as)],
  import: ({ facts }) => facts.imports.map(({ module, path = module }) => stemOf(path)),
};

/** Most requests ask for a few names, and an index of all costs as much as this many searches. */
const lookUpsWithoutIndex = 20;

export const byFile = (a: { file: string }, b: { file: string }): number => (a.file < b.file ? -1 : +(a.file > b.file));

/** The files of a project, as far as they are read. A look-up notes what it lacks, and throws `notRead`. */
export class Units {
  readonly files: Files;
  /** What look-ups have lacked. */
  readonly wantedPaths = new Set<string>();
  readonly wantedNames = new Map<string, { relation: Relation; name: string }>();
  /** Whether every listed file is read. */
  isWhole = false;
  readonly #byPath = new Map<string, Unit | undefined>();
  readonly #listed: Unit[] = [];
  readonly #searched = new Set<string>();
  readonly #indexes = new Map<Relation, { count: number; units: Map<string, Unit[]> }>();
  readonly #named = new Map<string, Defined[]>();
  #lookUps = 0;

  constructor(files: Files) {
    this.files = files;
  }

  /** The listed files that are read, in no order. */
  get listed(): readonly Unit[] {
    return this.#listed;
  }

  /** Without `unit`, the file could not be read. Only listed files are found by name. */
  add(path: string, unit: Unit | undefined, isListed: boolean): void {
    this.#byPath.set(path, unit);
    if (unit && isListed) this.#listed.push(unit);
  }

  /** Says that all the files for these keys of `wantedNames` are added. */
  markSearched(keys: Iterable<string>): void {
    for (const key of keys) this.#searched.add(key);
  }

  isRead(path: string): boolean {
    return this.#byPath.has(path);
  }

  isSearched(relation: Relation, name: string): boolean {
    if (this.isWhole || this.#searched.has(`${relation} ${name}`)) return true;
    // A search for a name's uses finds its definitions too.
    return relation === "define" && this.#searched.has(`use ${name}`);
  }

  at(path: string): Unit | undefined {
    return this.allAt([path])[0];
  }

  allAt(paths: readonly string[]): Unit[] {
    const missing = paths.filter((path) => !this.#byPath.has(path));
    for (const path of missing) this.wantedPaths.add(path);
    if (missing.length > 0) throw notRead;
    return paths.flatMap((path) => this.#byPath.get(path) ?? []);
  }

  /** The listed files that may have a name, in any letter case and any language. */
  that(relation: Relation, name: string): readonly Unit[] {
    if (!this.isSearched(relation, name)) {
      this.wantedNames.set(`${relation} ${name}`, { relation, name });
      throw notRead;
    }
    const wanted = name.toLowerCase();
    if (++this.#lookUps <= lookUpsWithoutIndex) {
      const isWanted = (key: string): boolean => key.length === name.length && key.toLowerCase() === wanted;
      return this.#listed.filter((unit) => keysOf[relation](unit).some(isWanted));
    }
    const index = remembered(this.#indexes, relation, () => ({ count: 0, units: new Map<string, Unit[]>() }));
    for (; index.count < this.#listed.length; index.count++) {
      const unit = this.#listed[index.count] as Unit;
      for (const key of new Set(keysOf[relation](unit).map((key) => key.toLowerCase()))) addTo(index.units, key, unit);
    }
    return index.units.get(wanted) ?? [];
  }

  /** The definitions of a name, by file: in one family of languages, or in all. */
  named(name: string, family?: string): readonly Defined[] {
    return remembered(this.#named, `${family} ${name}`, () =>
      this.that("define", name)
        .filter(({ language }) => family === undefined || language.family === family)
        .sort(byFile)
        .flatMap((unit) => unit.byName.get(unit.fold(name)) ?? []),
    );
  }
}
