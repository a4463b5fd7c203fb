// Matches a command's arguments: named ones in any order, and the others in theirs.
import type { Attempt } from "../../../src/core/search/pattern/attempt.ts";
import type { CodeNode } from "../../../src/core/search/pattern/code-tree.ts";
import type { Goal } from "../../../src/core/search/pattern/model.ts";
import type { Span } from "../../../src/core/text/blank.ts";
import { isSwitch, namesOfParameter } from "./names.ts";

type Piece = Pick<Goal, "type" | "text" | "variable">;

interface Argument<Part> {
  /** Its place among the arguments. */
  index: number;
  parameter?: string;
  value?: Part;
  /** Whether the value is surely the parameter's, as in `-Name:value`. */
  isBound?: boolean;
  parts: Part[];
}

const isEllipsis = (piece: Piece | undefined): boolean => piece?.variable?.takes === "many";
const isParameter = (piece: Piece): boolean => piece.type === "command_parameter" && !piece.variable;
const isRedirection = (piece: Piece | undefined): boolean => piece?.type === "redirection";
const isValue = (piece: Piece | undefined): boolean =>
  piece !== undefined && !isParameter(piece) && !isEllipsis(piece) && !isRedirection(piece);

function argumentsOf<Part extends Piece>(all: readonly Part[]): Argument<Part>[] {
  const parts = all.filter(({ type }) => type !== "comment");
  const found: Argument<Part>[] = [];
  for (let at = 0; at < parts.length; ) {
    const part = parts[at] as Part;
    const isBound = isParameter(part) && parts[at + 1]?.type === "command_argument_sep";
    const takesNext = isParameter(part) && !isSwitch(part.text) && isValue(parts[at + 1]);
    const own = parts.slice(at, at + (isBound ? 3 : takesNext ? 2 : 1));
    const parameter = isParameter(part) ? namesOfParameter(part.text)[0] : undefined;
    found.push({ index: found.length, parameter, value: parameter ? own.slice(1).at(-1) : part, isBound, parts: own });
    at += own.length;
  }
  return found;
}

export function matchArguments(goals: readonly Goal[], nodes: readonly CodeNode[], attempt: Attempt): boolean {
  const wanted = argumentsOf(goals);
  const given = argumentsOf(nodes);
  // Where the output goes is no argument, unless the pattern speaks of it.
  if (!goals.some(isRedirection)) while (isRedirection(given.at(-1)?.value)) given.pop();
  const { end } = attempt;
  const last = given.at(-1)?.parts.at(-1);
  /** For each of the pattern's arguments that has been found, its place in the code. */
  const places = new Map<number, number>();
  if (!takeNamed(wanted, given, places, attempt)) return false;
  const unnamed = wanted.filter(({ parameter }) => !parameter);
  const rest = given.filter(({ parts }) => parts.length > 0);
  if (!takeUnnamed(unnamed, rest, places, attempt)) return false;
  attempt.end = last?.end ?? end;
  return true;
}

/** Empties the given arguments that the pattern names. A value that turns out to follow a switch is set free. */
function takeNamed(
  wanted: Argument<Goal>[],
  given: Argument<CodeNode>[],
  places: Map<number, number>,
  attempt: Attempt,
): boolean {
  const setFree = <Part>(argument: Argument<Part>): void => {
    argument.parameter = undefined;
    argument.parts = argument.parts.slice(1);
  };
  for (const goal of wanted.filter(({ parameter }) => parameter)) {
    const found = given.find(({ parameter, parts }) => parameter === goal.parameter && parts.length > 0);
    if (!found) return false;
    if (goal.value && found.value) {
      if (!attempt.dialect.matches(goal.value, found.value, attempt)) return false;
    } else if (found.value && !found.isBound) {
      places.set(goal.index, found.index - 0.5);
      setFree(found);
      continue;
    } else if (goal.value && !goal.isBound) setFree(goal);
    // `-Force:$true` is `-Force`.
    else if (((goal.value ?? found.value)?.text.toLowerCase() ?? "$true") !== "$true") return false;
    if (goal.parameter) places.set(goal.index, found.index);
    found.parts = [];
  }
  return true;
}

function takeUnnamed(
  goals: Argument<Goal>[],
  rest: Argument<CodeNode>[],
  places: Map<number, number>,
  attempt: Attempt,
): boolean {
  const values = rest.filter(({ parameter }) => !parameter);
  const taken = new Set<Argument<CodeNode>>();
  const from = (atGoal: number, atValue: number, mayPass: boolean): boolean => {
    const goal = goals[atGoal];
    if (!goal?.value) {
      const left = rest.filter((argument) => !taken.has(argument));
      return (mayPass || atValue === values.length) && takeRest(goals, left, places, attempt);
    }
    if (isEllipsis(goal.value)) return from(atGoal + 1, atValue, true);
    const { bindings } = attempt;
    for (let at = atValue; at < (mayPass ? values.length : Math.min(values.length, atValue + 1)); at++) {
      const argument = values[at] as Argument<CodeNode>;
      places.set(goal.index, argument.index);
      taken.add(argument);
      const isAlike = attempt.dialect.matches(goal.value, argument.value as CodeNode, attempt);
      if (isAlike && from(atGoal + 1, at + 1, false)) return true;
      taken.delete(argument);
      attempt.bindings = bindings;
    }
    return false;
  };
  return from(0, 0, false);
}

/** Each argument that is left goes to the ellipsis whose neighbour in the pattern comes last before it in the code. */
function takeRest(
  goals: Argument<Goal>[],
  left: Argument<CodeNode>[],
  places: Map<number, number>,
  attempt: Attempt,
): boolean {
  const ellipses = goals
    .filter(({ value }) => isEllipsis(value))
    .map(({ index, value }) => ({ goal: value as Goal, after: places.get(index - 1) ?? -1, own: [] as typeof left }))
    .sort((a, b) => a.after - b.after);
  for (const argument of left) {
    const owner = ellipses.findLast(({ after }) => after < argument.index) ?? ellipses[0];
    if (!owner) return false;
    owner.own.push(argument);
  }
  return ellipses.every(({ goal: { variable }, own }) => {
    const nodes = own.flatMap(({ parts }) => parts);
    return variable && attempt.bind(variable, nodes, spansOf(nodes));
  });
}

/** Neighbours share a span, so that the space and the line continuations between them are kept. */
function spansOf(nodes: readonly CodeNode[]): Span[] {
  const spans: Span[] = [];
  for (const { start, end, tree } of nodes) {
    const last = spans.at(-1);
    if (last && /^(?:[\s`]|<#[^>]*>)*$/.test(tree.parsed.text.slice(last.end, start))) last.end = end;
    else spans.push({ start, end });
  }
  return spans;
}
