import { nearest } from "../nearest.ts";
import { compilePredicate, isFilter, type Predicate } from "./predicates.ts";
import type { Literals } from "./regex/literals-of.ts";
import type { Problem, Rule } from "./syntax/ast.ts";
import { type Count, captureCounts } from "./syntax/capture-counts.ts";
import { parseQuery } from "./syntax/parse-query.ts";

/** In every match, the first node of `capture` contains one of the texts. */
export interface Requirement extends Literals {
  capture: string;
}

export interface ReadRule extends Rule {
  counts: Map<string, Count>;
  predicates: Predicate[];
  requirements: Requirement[];
}

export interface ReadQuery {
  rules: ReadRule[];
  problems: Problem[];
}

/** Searching a text for more, or longer, literals than this would cost more than it saves. */
const maxLiterals = 200;
const maxLiteralLength = 1000;

/** All that can be known about a query without its grammar. */
export function readQuery(source: string): ReadQuery {
  const { rules, problems } = parseQuery(source);
  // A rule with a syntax error has lost parts, so its predicates would only give false reports.
  const checked = problems.length === 0 ? problems : [];
  return { rules: rules.map((rule) => readRule(rule, checked)), problems };
}

function readRule(rule: Rule, problems: Problem[]): ReadRule {
  const counts = rule.root ? captureCounts(rule.root) : new Map<string, Count>();
  const predicates: Predicate[] = [];
  for (const call of rule.calls.filter(isFilter)) {
    const predicate = compilePredicate(call);
    if ("holds" in predicate) predicates.push(predicate);
    else problems.push(predicate);
    if (!rule.root) {
      const message = `#${call.name.text} is outside every pattern, so it would filter nothing`;
      const hint = 'Put the pattern and its predicates in one pair of parentheses: ((identifier) @id (#eq? @id "x")).';
      problems.push({ start: call.start, end: call.end, message, hint });
      continue;
    }
    for (const { isCapture, text, start, end } of call.args) {
      if (!isCapture || counts.has(text)) continue;
      const suggestions = nearest(text, counts.keys()).map((name) => `@${name}`);
      problems.push({ start, end, message: `This pattern has no capture @${text}`, suggestions });
    }
  }
  const requirements = predicates.flatMap(({ capture, literals }) => {
    // A predicate passes when its capture is absent, so only a capture that is always there requires anything.
    if (!literals || !counts.get(capture)?.min || literals.texts.length > maxLiterals) return [];
    return literals.texts.every((text) => text !== "" && text.length <= maxLiteralLength)
      ? [{ capture, ...literals }]
      : [];
  });
  return { ...rule, counts, predicates, requirements };
}
