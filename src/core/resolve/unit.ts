import { isCallable, isClassLike, isScope, qualifiedNames } from "../facts/names.ts";
import type { Definition, Facts, Import, Link } from "../facts/record.ts";
import { isNaming } from "../facts/references/naming.ts";
import { type PlacedReference, referencesIn } from "../facts/references/table.ts";
import type { LanguageManifest } from "../language/manifest.ts";
import { lastAtMost } from "../text/last-at-most.ts";
import { addTo, remembered } from "./files.ts";
import type { Rules } from "./rules.ts";

/** A definition in its file. There is one object for each, so it can be a key. */
export interface Defined extends Definition {
  unit: Unit;
  qualifiedName: string;
  /** The definition around it. */
  outer: Defined | undefined;
  isDecorated: boolean;
}

/** A link, with the import that it comes from and the definition that it stands in. */
export interface Linked extends Link {
  unit: Unit;
  source: Import | undefined;
  outer: Defined | undefined;
}

export const isType = (type: string): boolean => isClassLike(type) || /^(?:type_alias|typedef|delegate)$/.test(type);
export const isSpace = (type: string): boolean => type === "namespace" || type === "module";
export const isVariable = (type: string): boolean => !isType(type) && !isCallable(type) && !isSpace(type);

/** Whether it belongs to a class or an object, so that it is reached through one. */
export function isMember({ type, owner, outer }: Defined): boolean {
  return owner !== undefined || /^(?:method|property|field|enum_member)$/.test(type) || isClassLike(outer?.type ?? "");
}

export function isConstructor({ type, name, outer }: Defined): boolean {
  return type === "constructor" || (isCallable(type) && name === outer?.name && isClassLike(outer.type));
}

/** One file's record, arranged for look-ups. */
export class Unit {
  /** As the client names it. */
  readonly file: string;
  /** Absolute, with `/`. */
  readonly path: string;
  readonly language: LanguageManifest;
  readonly rules: Rules;
  readonly facts: Facts;
  /** The record's definitions, then its extras. */
  readonly all: readonly Defined[];
  readonly links: readonly Linked[];
  readonly #starts: number[];
  readonly #named = new Map<string, Defined[]>();
  readonly #children = new Map<Defined | undefined, Map<string, Defined[]>>();
  readonly #linksAs = new Map<string, Linked[]>();
  readonly #linksFrom = new Map<Import | undefined, Linked[]>();
  #bases: Map<Defined | undefined, PlacedReference[]> | undefined;

  constructor(file: string, path: string, language: LanguageManifest, rules: Rules, facts: Facts) {
    this.file = file;
    this.path = path;
    this.language = language;
    this.rules = rules;
    this.facts = facts;
    const definitions = facts.definitions.concat(facts.extras ?? []);
    const names = qualifiedNames(definitions);
    const decorated = new Set(facts.decorated);
    const all: Defined[] = [];
    for (const [index, definition] of definitions.entries()) {
      const [qualifiedName, outer] = [names[index] as string, all[definition.parent ?? -1]];
      all.push({ ...definition, unit: this, qualifiedName, outer, isDecorated: decorated.has(index) });
    }
    this.all = all;
    this.#starts = facts.definitions.map(({ start }) => start);
    this.links = facts.links.map((link) => {
      const source = facts.imports[link.from ?? -1];
      return { ...link, unit: this, source, outer: source && this.around(source.start) };
    });
    for (const link of this.links) {
      addTo(this.#linksAs, this.fold(link.as), link);
      addTo(this.#linksFrom, link.source, link);
    }
    for (const defined of all) {
      // `const a = require("a")` defines nothing of its own.
      const isImport = isVariable(defined.type) && this.linksAs(defined.name).some(({ outer }) => outer === defined);
      if (!isNaming(defined.type) || isImport) continue;
      const key = this.fold(defined.name);
      addTo(this.#named, key, defined);
      addTo(
        remembered(this.#children, defined.outer, () => new Map()),
        key,
        defined,
      );
    }
  }

  /** Equal for names that the language takes for the same. */
  fold(name: string): string {
    return this.language.ignoreCase ? name.toLowerCase() : name;
  }

  /** The definitions that give something a name, by that name, folded. */
  get byName(): ReadonlyMap<string, readonly Defined[]> {
    return this.#named;
  }

  /** The definitions of a name directly in `outer`, or at the top level. */
  directlyIn(outer: Defined | undefined, name: string): readonly Defined[] {
    return this.#children.get(outer)?.get(this.fold(name)) ?? [];
  }

  /** The names that are defined directly in `outer`, folded. */
  namesIn(outer: Defined): Iterable<string> {
    return this.#children.get(outer)?.keys() ?? [];
  }

  linksFrom(source: Import): readonly Linked[] {
    return this.#linksFrom.get(source) ?? [];
  }

  /** The links that make this name. */
  linksAs(name: string): readonly Linked[] {
    return this.#linksAs.get(this.fold(name)) ?? [];
  }

  /** The innermost definition around an index: of any type, or of one that `fits`. */
  around(index: number, fits?: (type: string) => boolean): Defined | undefined {
    let found = this.all[lastAtMost(this.#starts, index)];
    while (found && (found.end <= index || (fits && !fits(found.type)))) found = found.outer;
    return found;
  }

  /** The innermost function, method or class around an index. */
  within(index: number): Defined | undefined {
    return this.around(index, isScope);
  }

  /** Its references in source order: all, or those whose name is `wanted`. */
  references(wanted?: (name: string) => boolean): PlacedReference[] {
    const extras = new Set(this.facts.extras?.flatMap(({ type, nameSpan }) => (isNaming(type) ? nameSpan.start : [])));
    return referencesIn(this.facts.references, wanted).filter(({ start }) => !extras.has(start));
  }

  /** The names of the types that a class extends or implements. Of `a.B`, only `B` is given. */
  basesOf(type: Defined): readonly PlacedReference[] {
    if (!this.#bases) {
      this.#bases = new Map();
      const bases = this.references().filter(({ use }) => use === "base");
      for (const [index, base] of bases.entries()) {
        const next = bases[index + 1];
        const isQualifier = next?.receiver?.endsWith(base.name) && next.start - base.end <= 2;
        if (!isQualifier) addTo(this.#bases, this.around(base.start), base);
      }
    }
    return this.#bases.get(type) ?? [];
  }
}
