// What a reference means, by scopes and imports alone. What differs between languages is in their `Rules`.
import { isCallable, isClassLike } from "../facts/names.ts";
import type { Import } from "../facts/record.ts";
import { pathOf } from "../facts/references/spelling.ts";
import { type Binding, type Reference, unbound } from "../facts/references/table.ts";
import { folderOf, remembered } from "./files.ts";
import { type Guess, guessAt } from "./guess.ts";
import { Loading } from "./loading.ts";
import {
  defined,
  definitionsIn,
  firstOf,
  type Meaning,
  partsOf,
  preferred,
  type Role,
  withoutTypeArguments,
} from "./meaning.ts";
import { isSubmodule, isWholeExport, Modules } from "./modules.ts";
import { dotted, fullName, isPartial, Namespaces, namespaceOf, outwards, spaceAround } from "./namespaces.ts";
import { Sessions } from "./sessions.ts";
import { type Defined, isConstructor, isMember, isSpace, isType, isVariable, type Linked, type Unit } from "./unit.ts";
import type { Units } from "./units.ts";

export type Certainty = "resolved" | "possible";

/** A reference means `targets`, or, if only its name is known, any definition that fits `guess`. */
export interface Resolution {
  certainty: Certainty;
  targets: readonly Defined[];
  guess?: Guess;
}

/** A longer chain of links or of bases is not followed. */
const maxDepth = 100;

/** Its methods throw `notRead` for files that `units` lacks. */
export class Resolver {
  readonly loading: Loading;
  readonly sessions: Sessions;
  readonly #units: Units;
  readonly #modules: Modules;
  readonly #namespaces: Namespaces;
  readonly #followed = new Map<Linked, Meaning | undefined>();
  readonly #bases = new Map<Defined, (Defined | string)[]>();
  readonly #opened = new Map<Unit, string[]>();
  /** The links and classes that are being followed, so that a cycle ends. */
  readonly #open = new Set<unknown>();

  constructor(units: Units) {
    const follow = (link: Linked): Meaning | undefined => this.follow(link);
    this.#units = units;
    this.loading = new Loading(units);
    this.#modules = new Modules(units, follow);
    this.#namespaces = new Namespaces(units, this.loading);
    this.sessions = new Sessions(units, this.loading, follow);
  }

  /** Nothing for a local, a module, or a name from outside the project. */
  resolve(unit: Unit, reference: Reference): Resolution | undefined {
    if (reference.binding.to === "local" && reference.receiver === undefined) return undefined;
    const meaning = this.#valueOf(this.meaningOf(unit, reference));
    if (meaning?.is === "defined") {
      return { certainty: meaning.isOpen ? "possible" : "resolved", targets: preferred(reference.use, meaning.all) };
    }
    return guessAt(unit, reference, meaning, this.#receiverOf(unit, reference));
  }

  meaningOf(unit: Unit, reference: Reference): Meaning | undefined {
    const { name, receiver, binding, start, use } = reference;
    const { rules } = unit;
    if (receiver === undefined) return this.#lookUp(unit, name, binding, start, use);
    if (rules.reach === undefined) return undefined;
    if (rules.reach === "session" && !/^[$[(@'"…]/.test(receiver)) {
      if (use === "variable") return this.#lookUp(unit, name, unbound, start, use);
      return use === "call" ? this.sessions.findInModule(unit, receiver, name) : { is: "outside", module: receiver };
    }
    const outer = unit.around(start);
    if (rules.base?.test(receiver)) return this.#inherited(this.#classesAround(outer), name, unit);
    const [first, ...rest] = this.#receiverOf(unit, reference) ?? [];
    if (first === undefined) return undefined;
    // In Rust, `self` is also the module, where a path starts with it.
    const isObject = binding.to === "local" || (first === "self" && rules.rootModule && /^(?:call|value)$/.test(use));
    const isSelf = rules.self?.test(first) || (isObject && first === selfOf(outer));
    if (isObject && !isSelf) return undefined;
    const root = isSelf ? defined(this.#classesAround(outer)) : this.#lookUp(unit, first, binding, start, "qualifier");
    return this.#walk(root, [...rest, name], unit);
  }

  /** What a link stands for. For `*` that is the module whose names it brings. */
  follow(link: Linked): Meaning | undefined {
    const { unit, source, name, as } = link;
    if (this.#followed.has(link)) return this.#followed.get(link);
    return this.#guarded(link, () =>
      remembered(this.#followed, link, () => {
        if (!source) return this.#linkedInFile(link);
        // `import a.b` binds `a`.
        const imported = name === "" && as === source.module ? { ...source, module: partsOf(as)[0] ?? as } : source;
        const module = this.moduleOf(unit, imported);
        const path = (unit.rules.importsPaths ? partsOf(name) : [name]).filter((part) => part !== "" && part !== "*");
        const found = this.#walk(module, path, unit);
        // A CommonJS module is its own default.
        return found ?? (name === "default" ? module : undefined);
      }),
    );
  }

  /** What an import names. */
  moduleOf(unit: Unit, imported: Import): Meaning | undefined {
    const { rules } = unit;
    const outside: Meaning = { is: "outside", module: imported.module };
    if (!rules.importsPaths) {
      const [path] = this.loading.locate(unit, imported);
      if (path === undefined) return outside;
      return rules.namespaceOf ? { is: "spaces", names: [folderOf(path)], isImported: true } : { is: "module", path };
    }
    if (isSubmodule(unit, imported)) return this.#moduleBehind(defined([unit.around(imported.start) as Defined]));
    const parts = partsOf(imported.module).filter((part) => part !== "global");
    if (rules.reach === "namespaces") {
      const around = outwards("", unit.around(imported.start, isSpace)?.qualifiedName ?? "");
      return this.#walk({ is: "spaces", names: around, isImported: true }, parts, unit);
    }
    const root = this.#lookUp(unit, parts[0] ?? "", unbound, imported.start, "qualifier");
    return root ? this.#walk(this.#moduleBehind(root), parts.slice(1), unit) : outside;
  }

  targetsOf(link: Linked): readonly Defined[] {
    return definitionsIn(this.#valueOf(this.follow(link)));
  }

  /** The one of a resolution's targets to show: the one with the body, and of those that replace each other the last. */
  chosenOf(targets: readonly Defined[]): Defined | undefined {
    const bodies = targets.filter(({ type }) => type !== "function_prototype");
    const isReplaced = bodies[0]?.unit.rules.sameName === "replaces" && !isVariable(bodies[0].type);
    return bodies.at(isReplaced ? -1 : 0) ?? targets[0];
  }

  /** A definition with its other parts: prototypes, overloads, redefinitions, and constructors that have its name. */
  wholeOf(part: Defined): readonly Defined[] {
    const { unit, name, outer } = part;
    const [type = part] = isConstructor(part) && name !== "constructor" ? this.classesOf(part) : [];
    const [owner] = isMember(type) && !isConstructor(type) ? this.classesOf(type) : [];
    const isGlobal = unit.rules.reach === "namespaces" && !isCallable(outer?.type ?? "");
    const others = !isGlobal
      ? this.#groupOf(type)
      : definitionsIn(
          owner
            ? this.#namespaces.membersOf(owner, name, unit)
            : this.#namespaces.find([spaceAround(type)], name, type.unit),
        );
    const named = isClassLike(type.type) ? this.#units.named(name, unit.language.family) : [];
    const constructors = named.filter((each) => isConstructor(each) && this.classesOf(each).includes(type));
    return [...new Set([type, ...others, ...constructors, part])];
  }

  /** The members of the same name in all the bases of a member's class. */
  overridden(member: Defined): readonly Defined[] {
    const bases = isMember(member) ? this.ancestorsOf(this.classesOf(member)) : [];
    return bases.flatMap((base) => definitionsIn(this.#ownMember(base, member.name, member.unit)));
  }

  /** The classes whose member this is. More than one are parts of the same. */
  classesOf(member: Defined): readonly Defined[] {
    const { unit, outer, owner } = member;
    if (owner !== undefined && unit.rules.reach === "namespaces") return this.#namespaces.ownersOf(member);
    if (owner !== undefined) return unit.byName.get(unit.fold(owner)) ?? [];
    if (outer?.type !== "impl") return outer && isMember(member) ? [outer] : [];
    const type = this.#guarded(outer, () => this.#lookUp(unit, outer.name, unbound, outer.start, "type"));
    return type?.is === "defined" ? type.all.filter((each) => isType(each.type)) : [];
  }

  /** What a class extends or implements directly: a definition, or the name of one that was not found. */
  basesOf(type: Defined): readonly (Defined | string)[] {
    const { unit } = type;
    const read = (part: Defined): (Defined | string)[] =>
      part.unit.basesOf(part).flatMap((base): (Defined | string)[] => {
        const meaning = this.#valueOf(this.meaningOf(part.unit, base));
        const found =
          meaning?.is === "defined" ? meaning.all.filter((each) => each !== part && !isVariable(each.type)) : [];
        return found.length > 0 ? found : [base.name];
      });
    const partsOfType = (): readonly Defined[] =>
      isPartial(type)
        ? this.#units.named(type.name, unit.language.family).filter((each) => fullName(each) === fullName(type))
        : [type];
    return (
      this.#bases.get(type) ??
      this.#guarded(type, () => remembered(this.#bases, type, () => partsOfType().flatMap(read))) ??
      []
    );
  }

  #guarded<Result>(subject: unknown, find: () => Result): Result | undefined {
    if (this.#open.has(subject) || this.#open.size > maxDepth) return undefined;
    this.#open.add(subject);
    try {
      return find();
    } finally {
      this.#open.delete(subject);
    }
  }

  #receiverOf({ rules }: Unit, { receiver }: Reference): string[] | undefined {
    if (receiver === undefined) return [];
    const plain = withoutTypeArguments(receiver);
    return pathOf(rules.notOfReceiver ? plain.replace(rules.notOfReceiver, "") : plain);
  }

  /** A module that is one value, as with `module.exports = f`, stands for that. */
  #valueOf(meaning: Meaning | undefined): Meaning | undefined {
    let value = meaning;
    for (let depth = 0; value?.is === "module" && depth < maxDepth; depth++) {
      const unit = this.#units.files.has(value.path) ? this.#units.at(value.path) : undefined;
      const whole = unit && !unit.rules.offersAll && this.#exportedWhole(unit);
      if (!whole) break;
      value = whole;
    }
    return value;
  }

  #exportedWhole(unit: Unit): Meaning | undefined {
    return this.#modules.offered({ unit }, "") ?? defined(unit.all.filter(isWholeExport));
  }

  #linkedInFile({ unit, name }: Linked): Meaning | undefined {
    if (unit.rules.reach === "session") return this.sessions.find(unit, undefined, name, "call");
    if (unit.rules.offersAll) return this.#member({ is: "module", path: unit.path }, name, unit);
    const imported = firstOf(unit.linksAs(name), (link) =>
      link.source && !link.exported ? this.follow(link) : undefined,
    );
    // A function in a callback has no definition around it either, but it is indented further.
    const own = unit.directlyIn(undefined, name).filter((each) => !isMember(each));
    const outermost = own.reduce(
      (best, each) => (each.namePosition.column < best.namePosition.column ? each : best),
      own[0] as Defined,
    );
    return imported ?? (own.length > 0 ? defined(this.#groupOf(outermost)) : undefined);
  }

  /** A definition, with the others that give the same name a meaning in the same scope. */
  #groupOf(one: Defined): readonly Defined[] {
    const { unit, outer, name, type } = one;
    const all = unit.directlyIn(outer, name).filter((each) => isMember(each) === isMember(one));
    if (unit.rules.sameName !== "apart" || (one.exported && all.every(({ exported }) => exported)))
      return all.length > 0 ? all : [one];
    const isOnlyType = (kind: string): boolean => /^(?:interface|type_alias|namespace|module)$/.test(kind);
    return all.filter((each) => each === one || isOnlyType(each.type) || isOnlyType(type));
  }

  #lookUp(unit: Unit, name: string, binding: Binding, at: number, role: Role): Meaning | undefined {
    const { reach } = unit.rules;
    if (binding.to === "link") {
      const replacement = replacementOf(unit, name, unit.links[binding.index] as Linked, at);
      if (replacement) return defined([replacement]);
      // A name that matches is all that an import says in a language without rules.
      return reach && this.follow(unit.links[binding.index] as Linked);
    }
    if (binding.to === "definition") return defined(this.#groupOf(unit.all[binding.index] as Defined));
    if (binding.to === "local") return undefined;
    const outer = unit.around(at);
    if (reach === "session") return this.sessions.find(unit, outer, name, role);
    if (reach === "namespaces") return this.#inNamespaces(unit, outer, name, role);
    return reach && this.#inModule(unit, outer, name);
  }

  #inModule(unit: Unit, outer: Defined | undefined, name: string): Meaning | undefined {
    const { rules, path } = unit;
    if (!rules.importsPaths) {
      const stars = unit.linksAs("*").filter(({ exported }) => !exported);
      return this.#modules.throughStars(stars, name);
    }
    let inner = outer;
    for (; inner && !isSpace(inner.type); inner = inner.outer) {
      const { type } = inner;
      const links = unit.linksAs(name).filter((link) => link.outer === inner);
      const found =
        (isCallable(type) ? defined(unit.directlyIn(inner, name)) : undefined) ??
        firstOf(links, (link) => this.follow(link));
      const starred =
        found ??
        this.#modules.throughStars(
          unit.linksAs("*").filter((link) => link.outer === inner),
          name,
        );
      if (starred) return starred;
    }
    const here: Meaning = inner ? { is: "defined", all: [inner] } : { is: "module", path };
    if (name === "self") return here;
    if (name === "super") return this.#member(here, name, unit);
    const root = (): string | undefined => rules.rootModule?.(name, path, this.#units.files);
    const found = name === "crate" ? undefined : this.#modules.offered({ unit, inner }, name);
    return found ?? moduleAt(root());
  }

  #inNamespaces(unit: Unit, outer: Defined | undefined, name: string, role: Role): Meaning | undefined {
    const { rules } = unit;
    const namespaces = this.#namespaces;
    const isUsable = (meaning: Meaning | undefined): Meaning | undefined => {
      if (meaning?.is !== "defined") return meaning;
      // A field does not hide a type, nor a method a field.
      const fits = ({ type }: Defined): boolean =>
        role === "type" || role === "base"
          ? isType(type) || type === "macro"
          : role !== "qualifier" || !isCallable(type);
      const all = meaning.all.filter(fits);
      return all.length > 0 ? { ...meaning, all } : undefined;
    };
    let outermost = outer;
    for (let scope = outer; scope && !isSpace(scope.type); scope = scope.outer) {
      const classes = isClassLike(scope.type) ? [scope] : scope.owner === undefined ? [] : this.classesOf(scope);
      const nested = isCallable(scope.type)
        ? defined(unit.directlyIn(scope, name).filter((each) => !isMember(each)))
        : undefined;
      const found = isUsable(nested ?? (rules.implicitSelf && this.#memberOf(classes, name, unit, role !== "base")));
      if (found) return found;
      outermost = (scope.owner !== undefined && rules.implicitSelf && classes[0]) || scope;
    }
    const around = outermost?.qualifiedName ?? "";
    const spaces = outwards(namespaceOf(unit), rules.implicitSelf ? around : "");
    const stars = rules.isFileLocal ? [] : unit.linksAs("*").map((link) => this.follow(link));
    const opened = [...this.#openedIn(unit), ...stars.flatMap((star) => (star?.is === "spaces" ? star.names : []))];
    const found =
      firstOf(spaces, (space) => isUsable(namespaces.find([space], name, unit))) ??
      isUsable(namespaces.find(opened, name, unit)) ??
      firstOf(stars, (star) => (star?.is === "defined" ? isUsable(this.#member(star, name, unit)) : undefined));
    if (found || role !== "qualifier") return found;
    return {
      is: "spaces",
      names: [...new Set([...spaces, ...opened, ""])].map((space) => dotted(space, name)),
      isImported: false,
    };
  }

  /** The namespaces of C++'s `using`, which is no import. */
  #openedIn(unit: Unit): string[] {
    return remembered(this.#opened, unit, () => {
      const used = unit.rules.isFileLocal ? unit.references().filter(({ use }) => use === "import") : [];
      const spaces = used.flatMap(({ receiver = "", name, start }) =>
        outwards("", unit.around(start, isSpace)?.qualifiedName ?? "").map((around) =>
          dotted(around, [...partsOf(receiver), name].join(".")),
        ),
      );
      return [...new Set(spaces)];
    });
  }

  /** The class of the method around a place. A nested function has the same, unless it has an object of its own. */
  #classesAround(outer: Defined | undefined): readonly Defined[] {
    for (let scope = outer; scope; scope = scope.outer) {
      if (isClassLike(scope.type) && scope.type !== "impl" && scope === outer && !isMember(scope)) return [scope];
      if (isMember(scope)) return isClassLike(scope.type) ? [scope] : this.classesOf(scope);
      if (
        scope.unit.rules.sameName === "apart" &&
        /^(?:export |default |async )*function\b/.test(scope.signature ?? "")
      )
        return [];
    }
    return [];
  }

  #walk(root: Meaning | undefined, names: readonly string[], from: Unit): Meaning | undefined {
    return names.reduce<Meaning | undefined>((meaning, name) => meaning && this.#member(meaning, name, from), root);
  }

  /** `mod a;` stands for a file. */
  #moduleBehind(meaning: Meaning | undefined): Meaning | undefined {
    const module = meaning?.is === "defined" ? meaning.all.find(({ type }) => type === "module") : undefined;
    if (!module?.unit.linksAs(module.name).some(({ outer }) => outer === module)) return meaning;
    const path = module.unit.rules.submodule?.(
      module.unit.path,
      module.qualifiedName.replaceAll(".", "/"),
      this.#units.files,
    );
    return moduleAt(path);
  }

  #member(whole: Meaning, name: string, from: Unit): Meaning | undefined {
    const { files } = this.#units;
    const { rules } = from;
    const meaning = this.#moduleBehind(whole);
    if (meaning?.is === "spaces") {
      const found = this.#namespaces.find(meaning.names, name, from);
      return found ?? { ...meaning, names: meaning.names.map((space) => dotted(space, name)) };
    }
    if (meaning?.is === "module") {
      if (name === "super" && rules.rootModule) return moduleAt(rules.rootModule(name, meaning.path, files));
      const unit = files.has(meaning.path) ? this.#units.at(meaning.path) : undefined;
      const found =
        (unit && this.#modules.offered({ unit }, name)) ?? moduleAt(rules.submodule?.(meaning.path, name, files));
      const value = found || name === "default" || !unit || rules.offersAll ? undefined : this.#exportedWhole(unit);
      return this.#moduleBehind(found) ?? (value && this.#guarded(unit, () => this.#member(value, name, from)));
    }
    if (meaning?.is !== "defined") return meaning;
    const inner = rules.importsPaths ? meaning.all.find(({ type }) => type === "module") : undefined;
    if (inner && name === "super") return inner.outer ? defined([inner.outer]) : moduleAt(inner.unit.path);
    const found = inner
      ? this.#moduleBehind(this.#modules.offered({ unit: inner.unit, inner }, name))
      : this.#memberOf(meaning.all, name, from, true);
    if (found?.is !== "defined" || !meaning.isOpen) return found;
    const all = new Set(meaning.all.flatMap((owner) => definitionsIn(this.#memberOf([owner], name, from, true))));
    return all.size > 0 ? { is: "defined", all: [...all], isOpen: true } : { ...found, isOpen: true };
  }

  #memberOf(owners: readonly Defined[], name: string, from: Unit, isInherited: boolean): Meaning | undefined {
    const own = firstOf(owners, (owner) => this.#ownMember(owner, name, from));
    return own ?? (isInherited ? this.#inherited(owners, name, from) : undefined);
  }

  #ownMember(owner: Defined, name: string, from: Unit): Meaning | undefined {
    const { unit, type } = owner;
    if (unit.rules.reach === "namespaces" && isType(type)) return this.#namespaces.membersOf(owner, name, from);
    if (unit.rules.reach === "session" && isType(type) && unit.fold(name) === "new") return undefined;
    const isReached = (each: Defined): boolean => (isMember(each) || isSpace(type)) && !isConstructor(each);
    const inside = unit.directlyIn(owner, name).filter(isReached);
    if (inside.length > 0) return defined(inside);
    // A method may stand apart from its class: in an `impl`, or as `A.prototype.f`.
    const others = unit.rules.importsPaths
      ? this.#units.named(name, unit.language.family)
      : (unit.byName.get(name) ?? []);
    const isApart = (each: Defined): boolean =>
      (each.owner ?? (each.outer?.type === "impl" && each.outer.name)) === owner.name;
    return defined(others.filter((each) => isApart(each) && this.classesOf(each).includes(owner)));
  }

  #inherited(classes: readonly Defined[], name: string, from: Unit): Meaning | undefined {
    return firstOf(this.ancestorsOf(classes), (base) => this.#ownMember(base, name, from));
  }

  /** Depth first, but a base that several share comes after all of them, as in Python. */
  ancestorsOf(classes: readonly Defined[]): Defined[] {
    const order = new Set<Defined>();
    let steps = 0;
    const visit = (type: Defined, depth: number): void => {
      for (const base of depth < maxDepth && steps++ < 1000 ? this.basesOf(type) : []) {
        if (typeof base === "string" || classes.includes(base)) continue;
        order.delete(base);
        order.add(base);
        visit(base, depth + 1);
      }
    };
    for (const type of classes) visit(type, 0);
    return [...order];
  }
}

/** After Python's `from m import f`, a plain `f = wrap(f)` at the top level gives the name a new meaning. */
function replacementOf(unit: Unit, name: string, { source, outer }: Linked, at: number): Defined | undefined {
  if (unit.rules.sameName !== "replaces" || !source || outer) return undefined;
  return unit
    .directlyIn(undefined, name)
    .findLast(({ start, end, namePosition }) => namePosition.column === 0 && source.start < start && end <= at);
}

const moduleAt = (path: string | undefined): Meaning | undefined =>
  path === undefined ? undefined : { is: "module", path };

/** The name that the method around a place has for its object. */
function selfOf(outer: Defined | undefined): string | undefined {
  let method = outer;
  while (method && !isMember(method)) method = method.outer;
  return method?.unit.rules.selfInSignature?.exec(method.signature ?? "")?.[1];
}
