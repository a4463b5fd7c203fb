import { isCallable } from "../../core/facts/names.ts";
import type { PlacedReference } from "../../core/facts/references/table.ts";
import { fits } from "../../core/resolve/guess.ts";
import { partsOf } from "../../core/resolve/meaning.ts";
import type { Certainty } from "../../core/resolve/resolver.ts";
import { type Defined, isMember, type Unit } from "../../core/resolve/unit.ts";
import { byFile } from "../../core/resolve/units.ts";
import type { Project } from "./project.ts";
import { spellingsOf } from "./spellings.ts";
import type { Subject } from "./subject.ts";

/** A reference in its file. Its `name` is as written, which may be an alias. */
export interface Found extends PlacedReference {
  unit: Unit;
  certainty: Certainty;
  /** The definition that it means, or may mean. */
  target: Defined | undefined;
  /** 1 for the subject's own, 2 for those of the functions that hold these, and so on. */
  depth: number;
}

const isUse = ({ use }: PlacedReference): boolean => use === "call" || use === "value";

/** The references to a subject, by file and place. Past depth 1, only calls and uses as a value count. */
export async function findReferences(project: Project, subject: Subject, maxDepth = 1): Promise<Found[]> {
  const { definitions } = subject;
  let level = definitions.length > 0 ? await referencesTo(project, definitions) : await namesakes(project, subject);
  let all = level;
  const reached = new Set(definitions);
  for (let depth = 2; depth <= maxDepth && level.length > 0; depth++) {
    const uses = level.filter(isUse);
    const callers = await project.map(uses, ({ unit, start }) => callerAt(project, unit, start));
    const sure = new Set(callers.filter((_, index) => uses[index]?.certainty === "resolved").flat());
    const next = [...new Set(callers.flat())].filter((each) => !reached.has(each) && reached.add(each));
    const known = new Set(all.map(({ unit, start }) => `${start} ${unit.path}`));
    level = (await referencesTo(project, next))
      .filter((found) => isUse(found) && !known.has(`${found.start} ${found.unit.path}`))
      // A chain is as sure as its weakest link.
      .map((found) => ({
        ...found,
        depth,
        certainty: found.target && sure.has(found.target) ? found.certainty : "possible",
      }));
    all = all.concat(level);
  }
  return all.sort((a, b) => byFile(a.unit, b.unit) || a.start - b.start);
}

/** What must be called for the code at a place to run: its function, or the class of its constructor. */
function callerAt({ resolver }: Project, unit: Unit, at: number): readonly Defined[] {
  const caller = unit.around(at, isCallable);
  if (!caller) return [];
  const classes = caller.type === "constructor" || caller.name === "__init__" ? resolver.classesOf(caller) : [];
  return [...classes, ...resolver.wholeOf(caller)];
}

/** The references to any of some definitions, in no order. */
export async function referencesTo(project: Project, definitions: readonly Defined[]): Promise<Found[]> {
  const { resolver } = project;
  const wanted = new Set(definitions);
  const { inFiles, anywhere } = await spellingsOf(project, definitions);
  // `self.f()` in a base class may run the `f` of a subclass.
  const overriders = new Map<Defined, Defined>();
  const members = definitions.filter((each) => isMember(each) && isCallable(each.type));
  for (const [index, bases] of (await project.map(members, (each) => resolver.overridden(each))).entries()) {
    for (const base of bases) overriders.set(base, members[index] as Defined);
  }
  const candidates = [...inFiles].flatMap(([unit, names]) =>
    unit.references((name) => names.has(name.toLowerCase())).map((reference) => ({ ...reference, unit })),
  );
  const found = await project.map(candidates, (reference): Found | [] => {
    const { unit, name, receiver = "", binding } = reference;
    const { targets = [], guess, certainty = "possible" } = resolver.resolve(unit, reference) ?? {};
    const meant = resolver.chosenOf(targets.filter((each) => wanted.has(each)));
    if (meant) return { ...reference, certainty, target: meant, depth: 1 };
    const isVirtual = !("index" in binding) && !unit.rules.base?.test(receiver);
    const isSpelled = (each: Defined): boolean =>
      each.name === name || each.name.toLowerCase() !== name.toLowerCase() || unit.language.ignoreCase;
    const target = guess
      ? anywhere.get(name.toLowerCase())?.find((each) => isSpelled(each) && fits(guess, each))
      : targets.map((each) => (isVirtual ? overriders.get(each) : undefined)).find(Boolean);
    return target ? { ...reference, certainty: "possible", target, depth: 1 } : [];
  });
  return found.flat();
}

/** The uses of a name that the project does not define. */
async function namesakes(project: Project, { name, qualifier }: Subject): Promise<Found[]> {
  const { units, resolver } = project;
  const users = await project.map([...new Set([name, name.replace(/^\$/, "")])], (each) => units.that("use", each));
  const candidates = [...new Set(users.flat())].flatMap((unit) => {
    const wanted = unit.fold(unit.rules.reach === "session" ? name.replace(/^\$/, "") : name);
    const fitsQualifier = ({ receiver, binding }: PlacedReference): boolean => {
      const link = binding.to === "link" ? unit.links[binding.index] : undefined;
      const spellings = [receiver?.replace(/^\[|\]$/g, ""), link?.source?.module].map(
        (each) => `.${partsOf(each ?? "").join(".")}`,
      );
      return (
        !qualifier || spellings.some((each) => unit.fold(each).endsWith(unit.fold(`.${partsOf(qualifier).join(".")}`)))
      );
    };
    return unit
      .references((each) => unit.fold(each) === wanted)
      .filter((each) => fitsQualifier(each) && !(each.binding.to === "local" && each.receiver === undefined))
      .map((reference) => ({ ...reference, unit }));
  });
  const resolutions = await project.map(candidates, (reference) => resolver.resolve(reference.unit, reference));
  return candidates.map((reference, index) => {
    const { certainty = "possible", targets = [] } = resolutions[index] ?? {};
    return { ...reference, certainty, target: resolver.chosenOf(targets), depth: 1 };
  });
}
