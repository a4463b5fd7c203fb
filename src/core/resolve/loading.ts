// Which files come with which: by `#include`, `source`, dot-sourcing and `Import-Module`.
import type { Import } from "../facts/record.ts";
import { remembered, stemOf } from "./files.ts";
import type { Unit } from "./unit.ts";
import type { Units } from "./units.ts";

/** What runs when one file is started. */
interface Loaded {
  /** The file, and all that become part of it. */
  files: Set<string>;
  /** The modules that those import. */
  modules: Set<string>;
}

export class Loading {
  readonly #units: Units;
  readonly #located = new Map<Import, string[]>();
  readonly #loaded = new Map<Unit, Loaded>();
  readonly #loaders = new Map<Unit, Unit[]>();

  constructor(units: Units) {
    this.#units = units;
  }

  /** The files, or the folder, that an import names. */
  locate(unit: Unit, imported: Import): readonly string[] {
    return remembered(this.#located, imported, () => unit.rules.locate?.(imported, unit, this.#units.files) ?? []);
  }

  filesOf(unit: Unit): ReadonlySet<string> {
    return this.#load(unit).files;
  }

  modulesOf(unit: Unit): Unit[] {
    return this.#units.allAt([...this.#load(unit).modules]);
  }

  /** The modules that a file is part of: those of the nearest folder that has any. */
  ownersOf(unit: Unit): Unit[] {
    const owners = this.#units.allAt(unit.rules.ownersOf?.(unit.path, this.#units.files) ?? []);
    return owners.filter((owner) => this.filesOf(owner).has(unit.path));
  }

  /** The listed files that make this one part of themselves by its name, directly or through others. */
  loadersOf(unit: Unit): Unit[] {
    return remembered(this.#loaders, unit, () => {
      const found = new Set([unit]);
      for (const { path, language } of found) {
        for (const other of this.#units.that("import", stemOf(path))) {
          if (other.language.family === language.family && this.filesOf(other).has(path)) found.add(other);
        }
      }
      return [...found].slice(1);
    });
  }

  #load(root: Unit): Loaded {
    return remembered(this.#loaded, root, () => {
      const loaded: Loaded = { files: new Set([root.path]), modules: new Set() };
      for (let level = [root]; level.length > 0; ) {
        const named: string[] = [];
        for (const { unit, source, exported } of level.flatMap((each) => each.linksAs("*"))) {
          const paths = source ? this.locate(unit, source) : [];
          const into = exported || unit.rules.reach !== "session" ? loaded.files : loaded.modules;
          for (const path of paths) {
            // What a wildcard loads is not read for imports of its own: it may be a thousand files.
            if (into === loaded.files && !into.has(path) && paths.length === 1) named.push(path);
            into.add(path);
          }
        }
        level = this.#units.allAt(named);
      }
      for (const path of root.rules.unnamedParts?.(root, this.#units.files) ?? []) loaded.files.add(path);
      return loaded;
    });
  }
}
