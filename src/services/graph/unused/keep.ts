// Why a definition that no reference reaches may still be needed.
import { isCallable, isClassLike } from "../../../core/facts/names.ts";
import { type Files, remembered } from "../../../core/resolve/files.ts";
import type { Resolver } from "../../../core/resolve/resolver.ts";
import { isGlobal } from "../../../core/resolve/sessions.ts";
import { type Defined, isMember, isSpace, type Unit } from "../../../core/resolve/unit.ts";
import type { Kept } from "../model.ts";
import type { Project } from "../project.ts";
import { namesInStrings } from "./strings.ts";
import type { Uses } from "./uses.ts";

export type Reason = Kept["reason"];

const testName = /^(?:test|Test)(?:_|[A-Z\d]|$)/;

/** Its methods may throw `notRead`. */
export class Keeper {
  readonly #resolver: Resolver;
  readonly #files: Files;
  /** The names of the classes that are asked for their subclasses. */
  readonly #registries: ReadonlySet<string>;
  readonly #units: readonly Unit[];
  readonly #uses: Uses;
  readonly #tests: ReadonlySet<Unit>;
  readonly #includeExported: boolean;
  readonly #isInString: (each: Defined) => boolean;
  readonly #subclasses: ReadonlyMap<Defined, readonly Defined[]>;
  readonly #memberNames = new Map<Defined, Map<string, Set<Defined>>>();
  #reached: Set<string> | undefined;
  #computed: Set<Defined | string> | undefined;

  constructor(
    { resolver, units: { files } }: Project,
    units: readonly Unit[],
    known: { uses: Uses; tests: ReadonlySet<Unit>; subclasses: ReadonlyMap<Defined, readonly Defined[]> },
    includeExported: boolean,
  ) {
    this.#resolver = resolver;
    this.#files = files;
    this.#units = units;
    this.#registries = new Set(
      units.flatMap((unit) =>
        unit
          .references((name) => unit.rules.registers?.test(name) ?? false)
          .flatMap(
            ({ receiver, start }) =>
              (unit.rules.self?.test(receiver ?? "")
                ? unit.around(start, isClassLike)?.name
                : receiver?.split(".").at(-1)) ?? [],
          ),
      ),
    );
    this.#uses = known.uses;
    this.#tests = known.tests;
    this.#subclasses = known.subclasses;
    this.#includeExported = includeExported;
    this.#isInString = namesInStrings(units);
  }

  reasonFor(each: Defined): Reason | undefined {
    const { unit, name, qualifiedName, signature = "" } = each;
    const { rules } = unit;
    if (this.#tests.has(unit) || (testName.test(name) && rules.reach !== "namespaces")) return "test";
    if (rules.entryPoints?.test(qualifiedName) ?? name === "main") return "entry point";
    if (rules.special?.test(name) || rules.special?.test(signature)) return "special method";
    if (each.isDecorated) return "decorated";
    if (this.#isOverride(each)) return "override";
    if (!this.#includeExported && this.#isOpen(each)) return "exported";
    if (this.#isInString(each)) return "named in a string";
    if (this.#isComputed(each)) return "reached by a computed name";
    return this.#uses.foreign.has(each) ? "named in another language" : undefined;
  }

  /** Whether a base class, an interface or a framework may call a member, or find a class. */
  #isOverride(each: Defined): boolean {
    const { unit, name, signature = "", outer } = each;
    if (isClassLike(each.type) && this.#isRegistered(each)) return true;
    if (outer?.type === "impl" || outer?.type === "trait") return outer.type === "trait" || outer.extends !== undefined;
    if (!isMember(each) || !isCallable(each.type)) return false;
    if (/^[^(]*\b(?:override|virtual|abstract)\b|\)[^()]*\b(?:override|final)\b/.test(signature)) return true;
    if (unit.rules.conventional?.test(name) || /^(?:interface|protocol)$/.test(outer?.type ?? "")) return true;
    // An object without a class is mostly made to be handed to other code.
    const classes = this.#resolver.classesOf(each).filter(({ type }) => isClassLike(type) || type === "typedef");
    if (classes.length === 0) return true;
    if (/^[^(]*\bprivate\b/.test(signature) && !unit.rules.isFileLocal) return false;
    const heirs = classes.flatMap((type) => this.#withSubclasses(type));
    // Without declared interfaces, whoever is given a class or its name may call any public method.
    const isGiven = (type: Defined): boolean => this.#uses.passedClasses.has(type) || this.#isInString(type);
    if (unit.rules.modulesAreValues && this.isPublic(each) && heirs.some(isGiven)) return true;
    return classes.some((type) => {
      const namesakes = this.#namesInFamily(type);
      return namesakes.has("") || (namesakes.get(unit.fold(name))?.size ?? 0) > 1;
    });
  }

  /** The classes that have each member name, among a class, its subclasses and all their bases. `""` if one is unknown. */
  #namesInFamily(type: Defined): Map<string, Set<Defined>> {
    return remembered(this.#memberNames, type, () => {
      const names = new Map<string, Set<Defined>>();
      const heirs = this.#withSubclasses(type);
      for (const relative of new Set([...heirs, ...heirs.flatMap((heir) => this.#resolver.ancestorsOf([heir]))])) {
        if (this.#hasUnknownBase(relative)) names.set("", new Set());
        for (const name of relative.unit.namesIn(relative)) remembered(names, name, () => new Set()).add(relative);
      }
      return names;
    });
  }

  #withSubclasses(type: Defined): Defined[] {
    return [type, ...(this.#subclasses.get(type) ?? [])];
  }

  #hasUnknownBase(type: Defined): boolean {
    const { plainBases, computedBase } = type.unit.rules;
    const isUnknown = (base: Defined | string): boolean => typeof base === "string" && !plainBases?.test(base);
    return this.#resolver.basesOf(type).some(isUnknown) || (computedBase?.test(type.signature ?? "") ?? false);
  }

  /** A base may note its subclasses as they are defined, as those of models and plug-ins do. */
  #isRegistered(type: Defined): boolean {
    const { registers } = type.unit.rules;
    if (!registers) return false;
    return [type, ...this.#resolver.ancestorsOf([type])].some(
      (each) =>
        this.#hasUnknownBase(each) ||
        this.#registries.has(each.name) ||
        registers.test(each.signature ?? "") ||
        (each !== type && [...each.unit.namesIn(each)].some((name) => registers.test(name))),
    );
  }

  /** Whether code that is not here can get at it. An object of a private class may be handed out by an export. */
  #isOpen(each: Defined): boolean {
    if (!isMember(each)) return this.#isExported(each);
    if (!this.isPublic(each)) return false;
    const classes = this.#resolver.classesOf(each);
    const heirs = classes.flatMap((type) => this.#withSubclasses(type));
    this.#reached ??= this.#namesReachedFromExports();
    return classes.length === 0 || heirs.some(({ name }) => this.#reached?.has(name.toLowerCase()));
  }

  #isExported(each: Defined): boolean {
    const { unit, outer, type } = each;
    if (unit.rules.reach === "session") {
      const isOwn = !outer || isGlobal(each);
      const isLet = isOwn && unit.rules.lets && this.#resolver.sessions.isExported(each);
      // `using module` gives all the classes of a module.
      return this.isPublic(each) || (isCallable(type) ? isLet === true : /\.psm1$/i.test(unit.path));
    }
    return this.#uses.exported.has(each) || ((!outer || !isCallable(outer.type)) && this.isPublic(each));
  }

  /** In lower case: the names of the exports, the names that their code uses, and so on. */
  #namesReachedFromExports(): Set<string> {
    const reached = new Set<string>();
    const usedBy = new Map<string, Set<string>>();
    for (const unit of this.#units) {
      const exports = unit.all.filter((each) => !isMember(each) && !isSpace(each.type) && this.#isExported(each));
      for (const { name } of exports) reached.add(name.toLowerCase());
      const use = (user: string, name: string): unknown =>
        remembered(usedBy, user.toLowerCase(), () => new Set()).add(name.toLowerCase());
      for (const { as, name } of unit.links) use(as, name);
      const exportsValues = !unit.rules.offersAll && (exports.length > 0 || unit.links.some((link) => link.exported));
      for (const { name, start } of unit.references()) {
        let holder = unit.around(start, (type) => !isSpace(type));
        while (holder?.outer && !isSpace(holder.outer.type)) holder = holder.outer;
        if (holder && holder.type !== "export") use(holder.owner ?? holder.name, name);
        else if (exportsValues && unit.rules.reach !== "session") reached.add(name.toLowerCase());
      }
    }
    for (const name of reached) for (const next of usedBy.get(name) ?? []) reached.add(next);
    return reached;
  }

  #isComputed(each: Defined): boolean {
    const { unit, outer } = each;
    this.#computed ??= this.#computedScopes();
    const classes = isMember(each) ? this.#resolver.classesOf(each) : [];
    if (classes.some((type) => this.#computed?.has(type)) || (outer && this.#computed.has(outer))) return true;
    if (isMember(each) || (outer && !(unit.rules.reach === "session" && isGlobal(each)))) return false;
    const isOffered = unit.rules.offersAll || this.#isExported(each);
    return this.#computed.has(unit.path) || (isOffered && this.#uses.passedModules.has(unit.path));
  }

  /** The classes, the functions, and the paths of the files, from which code picks a name at run time. */
  #computedScopes(): Set<Defined | string> {
    const resolver = this.#resolver;
    const scopes = this.#units.flatMap((unit): (Defined | string)[] => {
      const { anyName = [], anyMember = [] } = unit.facts;
      const classes = anyMember.flatMap((at) => unit.around(at, isClassLike) ?? []);
      const heirs = classes.flatMap((type) => this.#withSubclasses(type));
      // In a shell's function, `& $x` is nearly always a script block or a program.
      const isShell = unit.rules.reach === "session";
      const picks = anyName.some((at) => !isShell || /^main$/i.test(unit.within(at)?.name ?? "main"));
      const files = !picks ? [] : isShell && !/\.psm1$/i.test(unit.path) ? resolver.loading.filesOf(unit) : [unit.path];
      const functions = isShell ? [] : anyName.flatMap((at) => unit.around(at, isCallable) ?? []);
      return [...functions, ...heirs, ...heirs.flatMap((heir) => resolver.ancestorsOf([heir])), ...files];
    });
    return new Set(scopes);
  }

  isPublic(each: Defined): boolean {
    const { unit, signature = "" } = each;
    const isPrivate = /^[^(]*\b(?:private|fileprivate|local|defp|defmacrop)\b/;
    return unit.rules.isPublic?.(each, unit, this.#files) ?? !isPrivate.test(signature);
  }
}
