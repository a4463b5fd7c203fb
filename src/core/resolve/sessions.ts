// Names in a shell, where all the files that run together share one scope.
import { isCallable } from "../facts/names.ts";
import { nearestTo, remembered, stemOf } from "./files.ts";
import type { Loading } from "./loading.ts";
import { defined, firstOf, type Meaning, type Role, suits } from "./meaning.ts";
import { type Defined, isMember, isType, type Linked, type Unit } from "./unit.ts";
import type { Units } from "./units.ts";

/** A definition, or an alias. */
type Candidate = Defined | Linked;

const isAlias = (candidate: Candidate): candidate is Linked => "as" in candidate;

/** Commands, types and variables each have names of their own. */
export function isOfRole(role: Role, each: Defined): boolean {
  if (role === "qualifier") return isType(each.type);
  return role === "variable" || role === "type" || role === "base" ? suits(role, each) : isCallable(each.type);
}

export class Sessions {
  readonly #units: Units;
  readonly #loading: Loading;
  readonly #follow: (link: Linked) => Meaning | undefined;
  readonly #found = new Map<string, Meaning | undefined>();

  constructor(units: Units, loading: Loading, follow: (link: Linked) => Meaning | undefined) {
    this.#units = units;
    this.#loading = loading;
    this.#follow = follow;
  }

  /** A name as the code in `outer`, or at a file's top level, sees it. */
  find(unit: Unit, outer: Defined | undefined, name: string, role: Role): Meaning | undefined {
    for (let scope = outer; scope; scope = scope.outer) {
      const nested = unit.directlyIn(scope, name).filter((each) => !isMember(each) && isOfRole(role, each));
      if (nested.length > 0) return defined(nested);
    }
    return remembered(this.#found, `${role} ${unit.fold(name)} ${unit.path}`, () => {
      const own = candidatesIn(unit, name, role);
      if (own.length > 0) return this.#meaningOf(own);
      const all = this.#candidates(unit, name, role);
      if (all.length === 0) return undefined;
      const loading = this.#loading;
      const starts = [() => [unit], () => loading.ownersOf(unit), () => loading.loadersOf(unit)];
      const seen = firstOf(starts, (roots) => this.#meaningOf(roots().flatMap((root) => this.#seenFrom(root, all))));
      if (seen || !unit.rules.testsModules?.(unit.path)) return seen;
      return this.#nearest(
        unit,
        all.filter((each) => loading.ownersOf(each.unit).length > 0),
      );
    });
  }

  /** `Module\Name`. */
  findInModule(unit: Unit, module: string, name: string): Meaning | undefined {
    const all = this.#candidates(unit, name, "call").filter((each) =>
      this.#loading
        .ownersOf(each.unit)
        .some(({ path }) => path.replace(/^.*\/|\.\w+$/g, "").toLowerCase() === module.toLowerCase()),
    );
    return this.#nearest(unit, all) ?? { is: "outside", module: stemOf(module) };
  }

  #nearest(from: Unit, all: readonly Candidate[]): Meaning | undefined {
    const paths = nearestTo(from.path, [...new Set(all.map((each) => each.unit.path))]);
    return this.#meaningOf(all.filter((each) => paths.includes(each.unit.path)));
  }

  /** Whether the modules that a function is part of let others call it. Nothing if it is part of none. */
  isExported({ unit, name }: Defined): boolean | undefined {
    const owners = this.#loading.ownersOf(unit);
    return owners.length === 0 ? undefined : owners.every((owner) => unit.rules.lets?.(owner, name, unit.path));
  }

  #candidates(from: Unit, name: string, role: Role): Candidate[] {
    return this.#units
      .that("define", name)
      .filter(({ language }) => language.family === from.language.family)
      .flatMap((unit) => candidatesIn(unit, name, role));
  }

  #seenFrom(root: Unit, all: readonly Candidate[]): Candidate[] {
    const partsOf = (whole: Unit): Candidate[] => all.filter(({ unit }) => this.#loading.filesOf(whole).has(unit.path));
    const own = partsOf(root);
    if (own.length > 0) return own;
    const isLet = (module: Unit, each: Candidate): boolean =>
      isAlias(each) || !isCallable(each.type) || (module.rules.lets?.(module, each.name, each.unit.path) ?? true);
    return this.#loading.modulesOf(root).flatMap((module) => partsOf(module).filter((each) => isLet(module, each)));
  }

  #meaningOf(candidates: readonly Candidate[]): Meaning | undefined {
    const meanings = candidates.map((each) => (isAlias(each) ? this.#follow(each) : defined([each])));
    const all = [...new Set(meanings.flatMap((meaning) => (meaning?.is === "defined" ? meaning.all : [])))];
    const isOpen =
      all.some(({ unit }) => unit !== all[0]?.unit) || meanings.some((each) => each?.is === "defined" && each.isOpen);
    return all.length > 0 ? { is: "defined", all, isOpen } : undefined;
  }
}

function candidatesIn(unit: Unit, name: string, role: Role): Candidate[] {
  const own = (unit.byName.get(unit.fold(name)) ?? []).filter(
    // A variable of the script may be set inside a function, and so may a global function.
    (each) => isOfRole(role, each) && !isMember(each) && (!each.outer || !isCallable(each.type) || isGlobal(each)),
  );
  const aliases = role === "call" ? unit.linksAs(name).filter(({ source, exported }) => !source && !exported) : [];
  return [...own, ...aliases];
}

/** A function that outlives the one that defines it: in Bash any, and in PowerShell one with a scope. */
export function isGlobal({ signature = "", unit }: Defined): boolean {
  return !unit.rules.lets || /^\w+\s+(?:global|script):/i.test(signature);
}
