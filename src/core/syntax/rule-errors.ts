// Finds what a grammar accepts and its language does not. docs/adding-a-language.md describes `errors.scm`.
import type { Node, QueryPredicate } from "web-tree-sitter";
import type { Budget } from "../budget.ts";
import { matchAllDepths } from "../facts/references/match-all-depths.ts";
import type { MatchedNode } from "../search/query/predicates.ts";
import type { Span } from "../text/blank.ts";
import { ancestorsOf } from "./ancestors.ts";
import type { ParsedSource } from "./parse.ts";

export interface RuleError extends Span {
  message: string;
}

/** An error's span is cut to this length, and to one line, so that it hides none of those inside its node. */
const maxSpanLength = 200;

/** The errors in a source whose tree has none, in order and without overlaps. */
export function ruleErrorsOf({ grammar, tree, repaired }: ParsedSource, budget: Budget): RuleError[] {
  const rules = grammar.errorRules;
  const byNode = new Map<number, RuleError>();
  const allowed: number[] = [];
  if (rules.patternCount() > 0) {
    matchAllDepths(rules, tree, budget, (pattern, captures) => {
      if (!rules.predicates[pattern]?.every((predicate) => holds(predicate, captures, repaired))) return;
      const message = rules.setProperties[pattern]?.message ?? "Syntax error";
      for (const { name, node } of captures) {
        if (name === "allowed") allowed.push(node.id);
        else if (name === "error") byNode.set(node.id, { start: node.startIndex, end: node.endIndex, message });
      }
    });
  }
  for (const id of allowed) byNode.delete(id);
  const found = [...byNode.values(), ...(grammar.hooks.findErrors?.(repaired, tree) ?? [])];
  const errors: RuleError[] = [];
  for (const { start, end, message } of found.sort((a, b) => a.start - b.start)) {
    const [line = ""] = repaired.slice(start, Math.min(end, start + maxSpanLength)).split(/[\r\n]/, 1);
    if (start >= (errors.at(-1)?.end ?? 0)) errors.push({ start, end: start + line.length, message });
  }
  return errors;
}

const regexes = new Map<string, RegExp>();

function matchesAt(source: string, text: string, index: number): boolean {
  const regex = regexes.get(source) ?? new RegExp(source, "y");
  regexes.set(source, regex);
  regex.lastIndex = index;
  return regex.test(text);
}

/** Each also has a form with `not-`. */
const predicates: Record<string, (node: Node, operand: string, text: string) => boolean> = {
  "text-at?": (node, regex, text) => matchesAt(regex, text, node.startIndex),
  "text-after?": (node, regex, text) => matchesAt(regex, text, node.endIndex),
  "inside?": (node, type) => [...ancestorsOf(node)].some((ancestor) => ancestor.type === type),
};

function holds(
  { operator, operands: [capture, operand] }: QueryPredicate,
  captures: MatchedNode[],
  text: string,
): boolean {
  const isNegated = operator.startsWith("not-");
  const test = predicates[isNegated ? operator.slice("not-".length) : operator];
  const node = captures.find(({ name }) => capture?.type === "capture" && name === capture.name)?.node;
  if (!test || !node || operand?.type !== "string") throw new Error(`errors.scm misuses #${operator}`);
  return test(node, operand.value, text) !== isNegated;
}
