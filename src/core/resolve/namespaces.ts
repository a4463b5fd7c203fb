// Names that reach across files by their namespace, package or class.
import { isClassLike } from "../facts/names.ts";
import { addTo, nearestTo, remembered } from "./files.ts";
import type { Loading } from "./loading.ts";
import { defined, type Meaning } from "./meaning.ts";
import { type Defined, isConstructor, isSpace, type Unit } from "./unit.ts";
import type { Units } from "./units.ts";

export const dotted = (space: string, name: string): string => (space && name ? `${space}.${name}` : space || name);

export function namespaceOf({ rules, path, facts }: Unit): string {
  return rules.namespaceOf?.(path, facts.package) ?? facts.package ?? "";
}

export const fullName = ({ unit, qualifiedName }: Defined): string => dotted(namespaceOf(unit), qualifiedName);

export const spaceAround = (each: Defined): string => fullName(each).slice(0, -each.name.length - 1);

/** `a.b.c`, `a.b` and `a`, each inside `top`, and then `top`. */
export function outwards(top: string, qualifiedName: string): string[] {
  const parts = qualifiedName ? qualifiedName.split(".", 100) : [];
  return [...parts.map((_, index) => dotted(top, parts.slice(0, parts.length - index).join("."))), top];
}

export const isPartial = ({ signature = "" }: Defined): boolean => /\bpartial\b/.test(signature);

/** Several files give one full name to different things if they are for different projects or platforms. */
function nearestOf(all: readonly Defined[], from: Unit): Meaning | undefined {
  const paths = [...new Set(all.map(({ unit }) => unit.path))];
  if (paths.length < 2 || all.some((each) => isPartial(each) || (each.outer && isPartial(each.outer))))
    return defined(all);
  // `List` and `List<T>` are two types, and either may be meant even in the file of one.
  const isOwnMeant = paths.includes(from.path) && !from.rules.importsPaths;
  const nearest = isOwnMeant ? [from.path] : nearestTo(from.path, paths);
  return { is: "defined", all: all.filter(({ unit }) => nearest.includes(unit.path)), isOpen: nearest.length > 1 };
}

export class Namespaces {
  readonly #units: Units;
  readonly #loading: Loading;
  readonly #bySpace = new Map<string, Map<string, Defined[]>>();

  constructor(units: Units, loading: Loading) {
    this.#units = units;
    this.#loading = loading;
  }

  /** The definitions of a name directly in any of these namespaces or classes, as seen from a file. */
  find(spaces: readonly string[], name: string, from: Unit): Meaning | undefined {
    const groups = this.#groupsOf(name, from);
    const all = spaces.flatMap((space) => groups.get(space) ?? []);
    return from.rules.isFileLocal ? this.#linked(all, from) : nearestOf(all, from);
  }

  /** A class's own members, with those that are defined outside it. */
  membersOf(type: Defined, name: string, from: Unit): Meaning | undefined {
    // `void Shape::draw() {}` need not name the namespace of `Shape`.
    const parts = from.rules.isFileLocal ? fullName(type).split(".") : [];
    const spellings = parts.slice(1).map((_, index) => parts.slice(index + 1).join("."));
    const outside = spellings.flatMap((space) => this.#groupsOf(name, from).get(space) ?? []);
    const own = this.#groupsOf(name, from).get(fullName(type)) ?? [];
    if (from.rules.importsPaths && !isPartial(type)) return defined(own.filter(({ unit }) => unit === type.unit));
    return defined([...own, ...outside.filter(({ owner }) => owner !== undefined)]);
  }

  /** The class that a method names as its owner. */
  ownersOf(method: Defined): Defined[] {
    const space = spaceAround(method);
    const named = this.#units.named(space.slice(space.lastIndexOf(".") + 1), method.unit.language.family);
    const types = named.filter(({ type }) => isClassLike(type) || type === "typedef");
    const exact = types.filter((type) => fullName(type) === space);
    return exact.length > 0 ? exact : types.filter((type) => fullName(type).endsWith(`.${space}`));
  }

  #groupsOf(name: string, { language: { family } }: Unit): Map<string, Defined[]> {
    return remembered(this.#bySpace, `${family} ${name}`, () => {
      const groups = new Map<string, Defined[]>();
      for (const each of this.#units.named(name, family)) {
        if (isConstructor(each) || isSpace(each.type)) continue;
        addTo(groups, spaceAround(each), each);
        const { type, outer, unit } = each;
        const isOpenEnum =
          type === "enum_member" && unit.rules.isFileLocal && !/\bclass\b/.test(outer?.signature ?? "");
        if (outer && isOpenEnum) addTo(groups, spaceAround(outer), each);
      }
      return groups;
    });
  }

  /** What a compiler and a linker would choose: the file's own, else what it includes, else the one that is global. */
  #linked(all: readonly Defined[], from: Unit): Meaning | undefined {
    const isLocal = (each: Defined): boolean => from.rules.isFileLocal?.(each) ?? false;
    const hasBody = ({ type }: Defined): boolean => type !== "function_prototype";
    const own = all.filter(({ unit }) => unit === from);
    if (own.some(isLocal)) return defined(own);
    const isContested = new Set(all.filter(hasBody).map(({ unit }) => unit)).size > 1;
    const included = isContested || all.some(isLocal) ? this.#loading.filesOf(from) : undefined;
    const reachable = all.filter((each) => !isLocal(each) || included?.has(each.unit.path));
    const bodies = reachable.filter(hasBody);
    const ownBodies = own.filter(hasBody);
    const seen = ownBodies.length > 0 ? ownBodies : bodies.filter(({ unit }) => included?.has(unit.path));
    const chosen = seen.length > 0 ? seen : bodies;
    const isOpen = chosen.some(({ unit }) => unit !== chosen[0]?.unit);
    // In C++, other files may hold overloads, which the prototypes declare.
    const overloads =
      from.rules.sameName === "overloads" && new Set(reachable.map(({ signature }) => signature)).size > 1;
    const prototypes = reachable.filter((each) => !hasBody(each));
    if (overloads && prototypes.length > 0 && chosen.length < bodies.length) {
      return { is: "defined", all: [...bodies, ...prototypes], isOpen: true };
    }
    return reachable.length > 0 ? { is: "defined", all: [...chosen, ...prototypes], isOpen } : undefined;
  }
}
