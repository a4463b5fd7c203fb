import type { Budget } from "../../budget.ts";
import { LoraxError } from "../../errors.ts";
import { type Origin, wholeOrigin } from "../../syntax/excerpt.ts";
import { changesOf } from "../../syntax/hidden/changes.ts";
import { forEachView, type View } from "../../syntax/hidden/views.ts";
import type { ParsedSource } from "../../syntax/parse.ts";
import type { Span } from "../../text/blank.ts";
import { lastAtMost } from "../../text/last-at-most.ts";
import { textOfBinding } from "../pattern/attempt.ts";
import { CodeTree } from "../pattern/code-tree.ts";
import { lineAt } from "../query/captures.ts";
import { type Holding, holdingsInPiece, placesOf } from "../query/parents.ts";
import { findRuleMatches, mayMatchWithin, type RuleMatch } from "./find-matches.ts";
import { ignoreTest } from "./ignore-comments.ts";
import type { Match, Rule, TitledEdit } from "./rule.ts";

/** A match as plain data. Lines and columns count from 1. */
export interface Finding {
  ruleId: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
  startIndex: number;
  endIndex: number;
  text: string;
  /** The line on which it starts. */
  lineText: string;
  variables: Record<string, string>;
  within?: string | undefined;
  /** Only for code inside a file of another language. */
  language?: string;
  cell?: number | undefined;
  message: string;
  /** The rule's fixes. The first is the one to write. */
  edits: TitledEdit[];
}

export interface FindingOptions {
  budget: Budget;
  /** Whether `ast-grep-ignore` comments count. */
  heedsComments: boolean;
  /** The most that the findings may take as JSON. */
  maxCharacters: number;
  /** For an excerpt, which only rules without fixes may run on. */
  origin?: Origin;
}

/** A match at its place in the source, whichever tree it was found in. */
interface Placed extends Span, Pick<Finding, "ruleId" | "variables" | "message" | "edits"> {
  hiddenHolders?: Holding[] | undefined;
  /** A repair hid some of it, which none of its metavariables took. */
  isPartial: boolean;
}

/** The least that a finding takes as JSON, besides its strings. */
const fixedCharacters = 150;

/** What rules find in a source's tree and in the code that repairs took out of it, and where there may be more. */
export function findingsIn(
  parsed: ParsedSource,
  rules: readonly Rule[],
  { budget, heedsComments, maxCharacters, origin = wholeOrigin(parsed) }: FindingOptions,
): { findings: Finding[]; unseen: Span[] } {
  const { text, lines } = parsed;
  const main = new CodeTree(parsed, budget);
  const isIgnored = heedsComments ? ignoreTest(main) : undefined;
  const byPlace = new Map<string, Placed>();
  const doubtful: Span[] = [];
  let characters = 0;
  const add = (found: RuleMatch, view: View): void => {
    const { rule, match } = found;
    if ((match.node.node && !view.owns(match.node.node)) || isIgnored?.(rule.id, match.start + view.shift)) return;
    const placed = place(found, view, budget);
    const key = `${rules.indexOf(rule)} ${placed.start} ${placed.end} ${match.node.type}`;
    if (byPlace.get(key)?.isPartial ?? true) byPlace.set(key, placed);
    const texts = [...Object.values(placed.variables), ...placed.edits.map((edit) => edit.text)];
    characters += texts.reduce((sum, { length }) => sum + length, fixedCharacters + placed.end - placed.start);
    if (characters <= maxCharacters) return;
    const hint = "Narrow the pattern, or raise the limit with --max-result-bytes.";
    throw new LoraxError("ResultTooLarge", `The matches take more than ${maxCharacters} characters`, { hint });
  };
  const rulesAround = ({ start, end }: Span): Rule[] => {
    const around = text.slice(Math.max(start - 200, lines.startOf(lines.rowOf(start))), end + 1);
    return /\w/.test(text.slice(start, end)) ? rules.filter((rule) => mayMatchWithin(around, rule)) : [];
  };
  const visit = (view: View): void => {
    const { piece } = view;
    const fitting = piece ? rulesAround(piece) : rules;
    // A piece lacks the code around it.
    const sure = fitting.filter(({ looksOutward }) => !piece || !looksOutward);
    if (piece && sure.length < fitting.length) doubtful.push(piece);
    for (const found of findRuleMatches(piece ? new CodeTree(view.parsed, budget) : main, sure)) add(found, view);
  };
  const unseen = forEachView(parsed, budget, visit, (piece) => rulesAround(piece).length > 0);

  const placed = [...byPlace.values()].sort((a, b) => a.start - b.start || b.end - a.end);
  const places = placed.length > 0 ? placesOf(parsed, placed, budget) : [];
  const inSource = ({ start, end }: Span): Span => ({ start: origin.restore(start), end: origin.restore(end) });
  const findings = placed.map((each, index): Finding => {
    const { ruleId, variables, message, edits, isPartial } = each;
    const { start, end } = inSource(each);
    const [from, to] = [origin.lines.positionOf(start), origin.lines.positionOf(end)];
    return {
      ruleId,
      line: from.row + 1,
      column: from.column + 1,
      endLine: to.row + 1,
      endColumn: to.column + 1,
      startIndex: start,
      endIndex: end,
      text: origin.text.slice(start, end),
      lineText: lineAt(origin, start),
      variables,
      within: places[index]?.within,
      message,
      // A rewrite would drop the hidden code.
      edits: isPartial ? [] : edits,
    };
  });
  return { findings, unseen: [...unseen, ...doubtful, ...placed.filter(({ isPartial }) => isPartial)].map(inSource) };
}

function place({ rule, match }: RuleMatch, view: View, budget: Budget): Placed {
  const { shift, piece, parsed } = view;
  const shifted = <Each extends Span>(span: Each): Each => ({
    ...span,
    start: span.start + shift,
    end: Math.min(span.end + shift, piece?.end ?? Infinity),
  });
  const edits = rule.editsOf(match).map(shifted);
  return {
    ...shifted({ start: match.start, end: match.end }),
    ruleId: rule.id,
    variables: variablesOf(match, parsed.text),
    message: rule.messageOf(match),
    edits,
    hiddenHolders: piece && holdingsInPiece(view, match, budget),
    isPartial: (edits.length > 0 || match.bindings !== undefined) && hidesCode(parsed, match),
  };
}

function hidesCode(parsed: ParsedSource, { start, namedEnd, bindings }: Match): boolean {
  const { spans, starts } = changesOf(parsed);
  for (let index = lastAtMost(starts, namedEnd - 1); (spans[index]?.end ?? 0) > start; index--) {
    const change = spans[index] as Span;
    const isTaken = (span: Span): boolean => span.start <= change.start && change.end <= span.end;
    let binding = bindings;
    while (binding && !binding.spans.some(isTaken)) binding = binding.previous;
    if (!binding) return true;
  }
  return false;
}

function variablesOf({ bindings, made }: Match, text: string): Record<string, string> {
  const found = new Map(made);
  for (let binding = bindings; binding; binding = binding.previous) {
    if (!made.has(binding.name)) found.set(binding.name, textOfBinding(binding, text));
  }
  return Object.fromEntries([...found].sort(([a], [b]) => (a < b ? -1 : 1)));
}
