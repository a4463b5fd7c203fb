// From a pattern's text to its goals. A pattern is seldom a whole program, so it is tried in several surroundings,
// with several stand-ins for its metavariables.
import { type Budget, checkBudget } from "../../budget.ts";
import { LoraxError } from "../../errors.ts";
import type { Grammar } from "../../language/grammar.ts";
import { faultsOf } from "../../syntax/faults.ts";
import { parseOnce } from "../../syntax/parse.ts";
import type { Span } from "../../text/blank.ts";
import { Lines } from "../../text/lines.ts";
import { type CodeNode, CodeTree } from "./code-tree.ts";
import { type Draft, draftsOf } from "./drafts.ts";
import { holesIn } from "./metavariables.ts";
import type { Dialect, Goal, Pattern, Strictness } from "./model.ts";
import { isStringType, standardDialect } from "./standard-dialect.ts";

export interface PatternSpec {
  context: string;
  /** The type of the node in `context` that is the pattern. */
  selector?: string | undefined;
  strictness?: Strictness | undefined;
}

/** Why a draft is no pattern. The offset is the draft's. */
interface Flaw {
  message: string;
  offset: number;
  hint?: string;
  /** No other draft would do better. */
  isFinal?: boolean;
}

const maxPatternLength = 10_000;
const maxDepth = 500;

export function dialectOf(grammar: Grammar): Dialect {
  return grammar.hooks.patterns ?? standardDialect;
}

/** Throws `InvalidQuery`, with the place in the pattern. */
export function readPattern(grammar: Grammar, spec: PatternSpec, budget: Budget): Pattern {
  const { selector, strictness = "smart" } = spec;
  const source = spec.context.replace(/\r\n?/g, "\n");
  const { manifest } = grammar;
  const refuse = (flaw: Flaw): LoraxError => patternError(source, manifest.name, flaw);
  if (source.trim() === "") throw refuse({ message: "it is empty", offset: 0 });
  if (source.length > maxPatternLength)
    throw refuse({ message: `it is longer than ${maxPatternLength} characters`, offset: maxPatternLength });
  const holes = holesIn(source, manifest.patterns, "pattern");
  let refusal: LoraxError | undefined;
  for (const draft of draftsOf(source, holes, manifest.patterns)) {
    checkBudget(budget);
    const goal = readDraft(grammar, draft, selector, budget);
    if ("message" in goal) {
      const error = refuse({ ...goal, offset: draft.offsetInPattern(goal.offset) });
      if (goal.isFinal) throw error;
      if (draft.isBare) refusal ??= error;
      continue;
    }
    const dialect = dialectOf(grammar);
    const isOpen = strictness === "template" || (goal.variable && !selector);
    return {
      goal,
      strictness,
      types: isOpen ? undefined : goal.variable && selector ? [selector] : dialect.typesOf(goal, strictness),
      literals: dialect
        .literalsOf(goal, strictness)
        .map((each) => ({ ...each, ignoreCase: each.ignoreCase || manifest.ignoreCase })),
      variables: variablesOf(goal),
    };
  }
  throw refusal;
}

function readDraft(grammar: Grammar, draft: Draft, selector: string | undefined, budget: Budget): Goal | Flaw {
  const { text, span } = draft;
  const parsed = parseOnce(grammar, text, budget);
  try {
    const { root } = new CodeTree({ ...parsed, grammar, text, lines: new Lines(text) }, budget);
    const fault = parsed.stalledAt === undefined ? faultOf(root, draft) : { message: "syntax error", offset: 0 };
    if (fault) return fault;
    const path = pathTo(root, span);
    const chosen = selector
      ? root.find((node) => node.type === selector && node.isNamed && node.start >= span.start)
      : nodeOf(path, draft);
    if (!chosen) {
      const message = `it holds no ${selector}`;
      return selector ? { message, offset: 0 } : severalNodes(path.at(-1) as CodeNode, draft);
    }
    const flaw = draft.holes.map((hole) => flawOfHole(root, hole, dialectOf(grammar))).find(Boolean);
    if (flaw) return flaw;
    const goal = goalOf(chosen, draft, dialectOf(grammar), 0);
    if (goal.variable?.takes !== "many") return goal;
    return { message: "$$$ needs code around it", offset: span.start, hint: "$A matches any one node.", isFinal: true };
  } finally {
    parsed.tree.delete();
  }
}

const isSameSpan = (one: Span, other: Span): boolean => one.start === other.start && one.end === other.end;

/** A pattern may lack a terminator, and a metavariable may stand where no name can. */
function faultOf(root: CodeNode, { holes, text, span, isBare }: Draft): Flaw | undefined {
  // In a context, an error at `$A` is a sign of the wrong context.
  const excused = holes.filter(({ takes }) => isBare || takes === "many");
  for (const fault of faultsOf(root.tree.parsed.tree).map((node) => root.tree.wrap(node))) {
    if (fault.node?.isMissing && (fault.isNamed || !/^[;,\n]$/.test(fault.type)))
      return { message: `missing ${fault.isNamed ? fault.type : `"${fault.type}"`}`, offset: fault.start };
    if (fault.type !== "ERROR" || excused.some((hole) => isSameSpan(hole, fault))) continue;
    // An error that takes in all the rest began where the parser could have gone on, had there been more.
    const isUnfinished = fault.end >= span.end && /[^\w\s)\]}'"]$/.test(text.slice(0, span.end));
    return isUnfinished ? { message: "it ends too early", offset: span.end } : { message: "", offset: fault.start };
  }
  return undefined;
}

/** The nodes that hold all of a span, from the root down. */
function pathTo(root: CodeNode, { start, end }: Span): CodeNode[] {
  const path = [root];
  for (let node = root.childAt(start); node && node.end >= end; node = node.childAt(start)) path.push(node);
  return path;
}

function nodeOf(path: CodeNode[], { span, isBare, text }: Draft): CodeNode | undefined {
  const node = path.at(-1) as CodeNode;
  if (path.length === 1 || text.slice(node.start, span.start).trim() !== "" || node.type === "statement_list")
    return undefined;
  // What follows may complete `class A`, but must not supply the operand of `a +`.
  const isCompleted = !isBare && text.slice(span.end, node.end).trim() !== "";
  return isCompleted && !/[\w)\]}>"':]/.test(text.charAt(span.end - 1)) ? undefined : node;
}

function severalNodes(holder: CodeNode, { span, isBare }: Draft): Flaw {
  const second = holder.children.filter(({ start, isNamed }) => start >= span.start && isNamed)[1];
  return {
    message: "it is more than one piece of code",
    offset: second?.start ?? span.start,
    hint: "Search for one statement, or for the block around them. A rule can join statements with follows.",
    isFinal: isBare && !holder.node?.hasError,
  };
}

/** In a string or a comment, what looks like a metavariable may be plain text. Elsewhere it would never match. */
function flawOfHole(root: CodeNode, hole: Span, dialect: Dialect): Flaw | undefined {
  const all = pathTo(root, hole);
  const path = all.slice(0, all.findIndex((node) => dialect.partsOf(node).length === 0) + 1 || undefined);
  if (path.some((node) => isSameSpan(node, hole) || isStringType(node.type) || /comment|regex/.test(node.type)))
    return undefined;
  const hint = "To match a part of a name, write a rule with a regex in its constraints.";
  return { message: "a metavariable must stand for a whole node", offset: hole.start, hint };
}

function goalOf(written: CodeNode, draft: Draft, dialect: Dialect, depth: number): Goal {
  if (depth > maxDepth) throw new LoraxError("InvalidQuery", `Invalid pattern: it nests deeper than ${maxDepth}`);
  const node = dialect.coreOf(written);
  const { type, isNamed } = node;
  const text = draft.textOf(node);
  const hole = draft.holes.find((each) => isSameSpan(each, node));
  if (hole) return { type, text, isNamed, parts: [], variable: { name: hole.name, takes: hole.takes } };
  const parts = dialect
    .partsOf(node)
    .filter((part) => !part.node?.isMissing && (part.start < draft.span.end || part.end <= draft.span.end))
    .map((part) => goalOf(part, draft, dialect, depth + 1));
  return { type, text, isNamed, parts };
}

function variablesOf({ variable, parts }: Goal): string[] {
  return variable?.name ? [variable.name] : parts.flatMap(variablesOf);
}

function patternError(source: string, language: string, { message, offset, hint }: Flaw): LoraxError {
  const lines = new Lines(source);
  const { row, column } = lines.positionOf(offset);
  const excerpt = source.slice(offset, Math.min(lines.endOf(row), offset + 40));
  const cause = message || `syntax error near "${excerpt}"`;
  return new LoraxError(
    "InvalidQuery",
    `Invalid ${language} pattern at line ${row + 1}, column ${column + 1}: ${cause}`,
    {
      line: row + 1,
      column: column + 1,
      excerpt,
      hint:
        hint ??
        "A pattern is code, with $NAME for one node and $$$ for any number. In a shell, put it in single quotes.",
    },
  );
}
