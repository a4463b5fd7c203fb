// Which definitions the references of a project reach.
import { isCallable, isClassLike } from "../../../core/facts/names.ts";
import type { PlacedReference } from "../../../core/facts/references/table.ts";
import { addTo, remembered } from "../../../core/resolve/files.ts";
import { fits, type Guess } from "../../../core/resolve/guess.ts";
import { definitionsIn } from "../../../core/resolve/meaning.ts";
import { type Defined, isMember, type Unit } from "../../../core/resolve/unit.ts";
import type { Project } from "../project.ts";

export interface Uses {
  /** Something outside the definition itself means it, or may. */
  used: Set<Defined>;
  /** A statement or a list exports it. */
  exported: Set<Defined>;
  /** Code in another language has its name, and does not define that. */
  foreign: Set<Defined>;
  /** The paths of the modules that are passed on whole, so that any of their names may be taken. */
  passedModules: Set<string>;
  /** The classes that are passed on, or of which an object is made as an argument. */
  passedClasses: Set<Defined>;
}

/** A definition's name and its aliases. */
export function namesOf({ unit, name, aliases = [] }: Defined): string[] {
  return unit.rules.reach === "session" ? [name, ...aliases] : [name];
}

export async function findUses(
  project: Project,
  units: readonly Unit[],
  candidates: readonly Defined[],
): Promise<Uses> {
  const log = new UseLog(project, candidates);
  await project.map(units, (unit) => log.addFile(unit));
  return log;
}

/** Adding a file twice changes nothing, so a look-up may be tried again. */
class UseLog implements Uses {
  readonly used = new Set<Defined>();
  readonly exported = new Set<Defined>();
  readonly foreign = new Set<Defined>();
  readonly passedModules = new Set<string>();
  readonly passedClasses = new Set<Defined>();
  readonly #project: Project;
  /** By their names, in lower case. */
  readonly #candidates = new Map<string, Defined[]>();
  /** For each name and guess, the definitions that fit and have no use yet. */
  readonly #waiting = new Map<string, Defined[]>();

  constructor(project: Project, candidates: readonly Defined[]) {
    this.#project = project;
    for (const each of candidates) for (const name of namesOf(each)) addTo(this.#candidates, name.toLowerCase(), each);
  }

  addFile(unit: Unit): void {
    const { resolver } = this.#project;
    const handed = new Set(unit.facts.handed);
    for (const each of unit.all) if (handed.has(each.nameSpan.start)) this.used.add(each);
    const all = unit.references();
    for (const [index, reference] of all.entries()) {
      const { name, use, binding, receiver, end } = reference;
      if (use === "signature" || (binding.to === "local" && receiver === undefined)) continue;
      // A bundle has many modules in one file, each with its own `module.exports`.
      if (use === "export") for (const each of unit.byName.get(name) ?? []) this.exported.add(each);
      const isLinked = binding.to === "link" || unit.rules.reach === "session";
      if (!isLinked && !this.#candidates.has(name.toLowerCase())) continue;
      const { targets = [], guess, certainty } = resolver.resolve(unit, reference) ?? {};
      for (const target of targets) this.#add(target, unit, reference, certainty === "resolved");
      // `try: import fast as m` may be followed by `except: import m`.
      if (guess?.stem && receiver) this.#addGuess({ ...guess, stem: receiver }, unit, reference);
      if (guess) this.#addGuess(guess, unit, reference);
      // In a shell, a function also sees those that its caller defined.
      else if (unit.rules.reach === "session") this.#addFitting("nested", isNested, unit, reference);
      const next = all[index + 1];
      const isQualifier = next?.receiver?.endsWith(name) && next.start - end <= 2;
      if ((use === "value" && !isQualifier) || handed.has(reference.start)) {
        for (const target of targets) if (isClassLike(target.type)) this.passedClasses.add(target);
      }
      const meaning = isLinked && use === "value" && !isQualifier ? resolver.meaningOf(unit, reference) : undefined;
      if (meaning?.is === "module") this.passedModules.add(meaning.path);
    }
    for (const link of unit.rules.reach === "session" ? [] : unit.links.filter(({ exported }) => exported)) {
      for (const each of link.as === "*" ? [] : definitionsIn(resolver.follow(link))) this.exported.add(each);
    }
  }

  #addGuess(guess: Guess, unit: Unit, reference: PlacedReference): void {
    const key = JSON.stringify(guess);
    const isNew = !this.#waiting.has(`${key} ${reference.name}`);
    this.#addFitting(key, (each) => fits(guess, each), unit, reference);
    for (const each of isNew ? this.#named(reference.name) : []) {
      const { family } = each.unit.language;
      if (family !== guess.family && fits({ ...guess, family }, each)) this.foreign.add(each);
    }
  }

  #addFitting(key: string, isFitting: (each: Defined) => boolean, unit: Unit, reference: PlacedReference): void {
    const { name } = reference;
    const fitting = remembered(this.#waiting, `${key} ${name}`, () => this.#named(name).filter(isFitting));
    if (fitting.length === 0) return;
    for (const each of fitting) this.#add(each, unit, reference, false);
    this.#waiting.set(
      `${key} ${name}`,
      fitting.filter((each) => !this.used.has(each)),
    );
  }

  #named(name: string): Defined[] {
    const all = this.#candidates.get(name.toLowerCase()) ?? [];
    return all.filter((each) => namesOf(each).some((own) => each.unit.fold(own) === each.unit.fold(name)));
  }

  #add(target: Defined, unit: Unit, { start, use }: PlacedReference, isSure: boolean): void {
    if (use === "export") {
      this.exported.add(target);
      return;
    }
    // What holds a used definition is needed too. But any object may have a method of the same name.
    const isOwnMatter = !isSure && isMember(target) && !target.unit.rules.extension?.test(target.signature ?? "");
    for (let each: Defined | undefined = target; each; each = isOwnMatter ? undefined : each.outer) {
      if (each.unit !== unit || start < each.start || start >= each.end) this.used.add(each);
    }
  }
}

const isNested = (each: Defined): boolean => isCallable(each.outer?.type ?? "");
