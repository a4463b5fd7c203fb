// Names that reach across files by imports and exports.
import { isCallable } from "../facts/names.ts";
import type { Import } from "../facts/record.ts";
import { defined, firstOf, type Meaning } from "./meaning.ts";
import { type Defined, isVariable, type Linked, type Unit } from "./unit.ts";
import type { Units } from "./units.ts";

/** A file's top level, or a module that is written inside a file. */
export interface Module {
  unit: Unit;
  inner?: Defined | undefined;
}

/** Whether it is all that its module exports, as in `module.exports = function f() {}`. */
export const isWholeExport = ({ exported, signature = "" }: Defined): boolean =>
  exported === true && /^(?:exports\s*=\s*)?module\.exports\s*=/.test(signature);

/** Whether an import is Rust's `mod a;`, which says where a part of this module is. */
export const isSubmodule = (unit: Unit, { start }: Import): boolean =>
  unit.rules.importsPaths === true && unit.around(start)?.nameSpan.start === start;

export class Modules {
  readonly #units: Units;
  readonly #follow: (link: Linked) => Meaning | undefined;

  /** `follow` tells what a link stands for. For `*` that is the module whose names it brings. */
  constructor(units: Units, follow: (link: Linked) => Meaning | undefined) {
    this.#units = units;
    this.#follow = follow;
  }

  /** What a module gives to those who import `name` from it. */
  offered(module: Module, name: string): Meaning | undefined {
    return this.#own(module, name) ?? this.throughStars(this.#starsOf(module), name);
  }

  /** The name in what these `*` links bring, and in what that brings in turn. */
  throughStars(stars: readonly Linked[], name: string): Meaning | undefined {
    const units = this.#units;
    const seen = new Set<unknown>();
    for (let level = name === "default" || name === "" ? [] : stars; level.length > 0; ) {
      const meanings = level.toReversed().map((star) => this.#follow(star));
      const paths = meanings.flatMap((meaning) => (meaning?.is === "module" ? meaning.path : []));
      const files = paths.filter((path) => !seen.has(path) && seen.add(path) && units.files.has(path));
      const inline = meanings
        .flatMap((meaning) => (meaning?.is === "defined" ? meaning.all : []))
        .filter((inner) => !seen.has(inner) && seen.add(inner))
        .map((inner) => ({ unit: inner.unit, inner }));
      const modulesAt = (some: string[]): Module[] => [...units.allAt(some).map((unit) => ({ unit })), ...inline];
      const own = (module: Module): Meaning | undefined =>
        isLeftOut(module.unit, name) ? undefined : this.#own(module, name);
      // Every file that has the name is read by now, so the others matter only for their own stars.
      const likely = units.isSearched("define", name) ? files.filter((path) => units.isRead(path)) : files;
      const found = firstOf(modulesAt(likely), own) ?? (likely === files ? undefined : firstOf(modulesAt(files), own));
      if (found) return found;
      level = modulesAt(files).flatMap((module) => this.#starsOf(module));
    }
    return undefined;
  }

  #starsOf({ unit, inner }: Module): Linked[] {
    return unit.linksAs("*").filter((link) => (unit.rules.offersAll ? link.outer === inner : link.exported));
  }

  #own({ unit, inner }: Module, name: string): Meaning | undefined {
    const own = unit.directlyIn(inner, name);
    const links = unit.linksAs(name);
    if (!unit.rules.offersAll) {
      const linked = firstOf(links, (link) => (link.exported ? this.#follow(link) : undefined));
      return linked ?? defined(own.filter(({ exported, name }) => exported || name === "default"));
    }
    const imported = links.filter(({ source, outer }) => source && outer === inner && !isCallable(outer?.type ?? ""));
    if (own.some(({ type }) => !isVariable(type))) {
      // Where one branch imports the name and another defines it, only running the code tells which holds.
      const isOpen = imported.length > 0 && unit.rules.sameName === "replaces";
      return { is: "defined", all: own, isOpen };
    }
    // An import outranks the `f = None` that stands in for it.
    return firstOf(imported, this.#follow) ?? defined(own);
  }
}

/** Whether a list of exports, as Python's `__all__`, keeps a name from `*`. */
function isLeftOut(unit: Unit, name: string): boolean {
  const isListing = ({ exported, source }: Linked): boolean => exported === true && !source;
  return unit.rules.offersAll === true && !unit.linksAs(name).some(isListing) && unit.links.some(isListing);
}
