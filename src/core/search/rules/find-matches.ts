// Runs many rules in one walk of a tree, each only where its literals are.
import type { Focus } from "../../syntax/excerpt.ts";
import { lastAtMost } from "../../text/last-at-most.ts";
import type { CodeNode, CodeTree } from "../pattern/code-tree.ts";
import type { PatternLiterals } from "../pattern/model.ts";
import { type Finder, literalFinder } from "../query/literal-finder.ts";
import { type Literals, rarest } from "../query/regex/literals-of.ts";
import { literalPlaces, mayMatch, type RequiredLiterals } from "../query/required-literals.ts";
import type { Match, Rule } from "./rule.ts";
import { allLiterals } from "./test.ts";

export interface RuleMatch {
  rule: Rule;
  match: Match;
}

const finders = new WeakMap<Literals, Finder>();

function finderOf(literals: Literals): Finder {
  const finder = finders.get(literals) ?? literalFinder([literals]);
  finders.set(literals, finder);
  return finder;
}

const needed = (literals: PatternLiterals): RequiredLiterals[number][number] => ({ isIdentifier: false, ...literals });

const textTests = new WeakMap<Rule, ReturnType<typeof mayMatch>>();

/** False only for a text in which the rule can have no match. */
export function mayMatchIn(text: string, rule: Rule): boolean {
  let holds = textTests.get(rule);
  if (!holds) {
    const literals = allLiterals(rule.test);
    holds = mayMatch([[...new Set([rarest(literals) ?? [], literals].flat())].map(needed)]);
    textTests.set(rule, holds);
  }
  return holds(text, rule.language);
}

/** What some rules need of a text, if each has a literal in its match and needs only nodes of some types whole. */
export function focusOfRules(rules: readonly Rule[]): Focus | undefined {
  const [first] = rules;
  const required = rules.map(({ test }) => (test.inner ?? []).map(needed));
  const wholeTypes = rules.map((rule) => rule.wholeTypes);
  if (!first || required.some(({ length }) => length === 0) || wholeTypes.includes(undefined)) return undefined;
  return {
    key: JSON.stringify(required),
    positionsIn: (text) => literalPlaces(required)(text, first.language),
    needsWhole: (type) => wholeTypes.some((types) => types?.includes(type)),
  };
}

/** False only for a text that holds no part of a match's own. */
export function mayMatchWithin(text: string, { test }: Rule): boolean {
  const literals = rarest(test.inner ?? []);
  return !literals || finderOf(literals)(text, 0) !== undefined;
}

/** In source order, an outer match before those inside it. */
export function findRuleMatches(tree: CodeTree, rules: readonly Rule[]): RuleMatch[] {
  const found: RuleMatch[] = [];
  const byType = new Map<string, ((node: CodeNode) => void)[]>();
  for (const rule of rules) {
    const { types, seeds, inner = [] } = rule.test;
    const mayHold = literalTest(tree.parsed.text, rarest(inner));
    const { hooks } = tree.parsed.grammar;
    const cores = new Set<CodeNode>();
    const visit = (node: CodeNode): boolean => {
      tree.step();
      const match = mayHold(node) ? rule.match(node) : undefined;
      // Wrappers around one piece of code are one match.
      const core = match && hooks.patterns?.coreOf(node);
      if (match && !(core && cores.has(core))) found.push({ rule, match });
      if (core) cores.add(core);
      return false;
    };
    if (seeds) for (const node of seeds(tree)) visit(node);
    else if (types) for (const type of types) byType.set(type, [...(byType.get(type) ?? []), visit]);
    else tree.root.find(visit, mayHold);
  }
  if (byType.size > 0) {
    for (const each of tree.parsed.tree.rootNode.descendantsOfType([...byType.keys()])) {
      const node = tree.wrap(each);
      for (const visit of byType.get(node.type) ?? []) visit(node);
    }
  }
  return found.sort((a, b) => a.match.start - b.match.start || b.match.end - a.match.end);
}

/** Whether one of the literals starts in a node. */
function literalTest(text: string, literals: Literals | undefined): (node: CodeNode) => boolean {
  if (!literals) return () => true;
  const find = finderOf(literals);
  const starts: number[] = [];
  for (let hit = find(text, 0); hit && hit.start < text.length; hit = find(text, hit.start + 1)) starts.push(hit.start);
  return ({ start, end }) => (starts[lastAtMost(starts, end - 1)] ?? -1) >= start;
}
