import { isCallable, isClassLike, isScope } from "../../core/facts/names.ts";
import type { PlacedReference } from "../../core/facts/references/table.ts";
import { addTo } from "../../core/resolve/files.ts";
import { fits } from "../../core/resolve/guess.ts";
import type { Defined, Unit } from "../../core/resolve/unit.ts";
import { referencesTo } from "../graph/references.ts";
import type { EditorProject } from "./editor-project.ts";
import { type Calls, type Declaration, type Position, type Range, rangeAt } from "./model.ts";
import { worthAJump } from "./navigation.ts";

/** What a client hands back of a declaration. An edit may have moved it since. */
export interface Callable {
  name: string;
  line: number;
}

const rangeOf = ({ line, column, name }: PlacedReference): Range => rangeAt(line - 1, column - 1, name);

/** The functions and classes that the name at a position stands for. */
export async function callablesAt(project: EditorProject, position: Position): Promise<Declaration[]> {
  const { definitions = [] } = (await project.subjectAt(position)) ?? {};
  const callables = definitions.filter(({ type }) => isCallable(type) || isClassLike(type));
  return worthAJump(callables).map((each) => project.declare(each));
}

/** Calls outside any function come from their file. */
export async function incomingCalls(project: EditorProject, item: Callable): Promise<Calls[]> {
  const unit = await project.unit();
  const called = unit && find(unit, item);
  if (!called) return [];
  const { resolver } = project;
  const found = await referencesTo(project, await project.get(() => resolver.wholeOf(called)));
  const callers = new Map<Defined | string, Range[]>();
  for (const each of found) {
    if (each.use === "call") addTo(callers, each.unit.within(each.start) ?? each.unit.path, rangeOf(each));
  }
  return [...callers]
    .map(([caller, ranges]) => ({
      other: typeof caller === "string" ? project.declareFile(caller) : project.declare(caller),
      ranges,
    }))
    .sort((a, b) => (a.other.uri < b.other.uri ? -1 : Number(a.other.uri > b.other.uri)));
}

/** A call that only matches by name counts if one definition has that name. */
export async function outgoingCalls(project: EditorProject, item: Callable): Promise<Calls[]> {
  const unit = await project.unit();
  const caller = unit && find(unit, item);
  if (!unit || (!caller && item.name !== project.declareFile(unit.path).name)) return [];
  const { resolver, units } = project;
  const calls = unit.references().filter(({ use, start }) => use === "call" && unit.within(start) === caller);
  const targets = await project.map(calls, (call) => {
    const { targets = [], guess } = resolver.resolve(unit, call) ?? {};
    if (targets.length > 0 || !guess) return resolver.chosenOf(targets);
    const guessed = worthAJump(units.named(call.name, guess.family).filter((each) => fits(guess, each)));
    return guessed.length === 1 ? guessed[0] : undefined;
  });
  const called = new Map<Defined, Range[]>();
  for (const [index, target] of targets.entries())
    if (target) addTo(called, target, rangeOf(calls[index] as PlacedReference));
  return [...called].map(([target, ranges]) => ({ other: project.declare(target), ranges }));
}

function find(unit: Unit, { name, line }: Callable): Defined | undefined {
  const distance = ({ namePosition }: Defined): number => Math.abs(namePosition.row - line);
  const named = unit.all.filter((each) => each.name === name && (isScope(each.type) || isCallable(each.type)));
  return named.sort((a, b) => distance(a) - distance(b))[0];
}
