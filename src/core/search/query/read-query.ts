import { nearest } from "../../text/nearest.ts";
import { type Callees, calleesOf } from "./callees.ts";
import { compilePredicate, isFilter, type Predicate } from "./predicates.ts";
import type { Literals } from "./regex/literals-of.ts";
import { type Call, maxProblems, type Problem, type Rule, spanOf } from "./syntax/ast.ts";
import { type Count, captureCounts } from "./syntax/capture-counts.ts";
import { parseQuery } from "./syntax/parse-query.ts";

/** In every match, the first node of `capture` contains one of the texts. */
export interface Requirement extends Literals {
  capture: string;
  /** Whether it contains nothing else. */
  exact: boolean;
}

export interface ReadRule extends Rule {
  counts: Map<string, Count>;
  callees: Callees;
  predicates: Predicate[];
  requirements: Requirement[];
}

export interface ReadQuery {
  rules: ReadRule[];
  problems: Problem[];
}

/** Searching a text for more, or longer, literals than this would cost more than it saves. */
export const maxLiterals = 200;
const maxLiteralLength = 1000;

/** A short regex can count its way to a large automaton, so their sum is bounded too. */
const maxRegexSize = 500_000;

/** All that can be known about a query without its grammar. */
export function readQuery(source: string): ReadQuery {
  const syntax = parseQuery(source);
  const problems: Problem[] = [];
  let regexSize = 0;
  const rules = syntax.rules.map((rule): ReadRule => {
    const counts = rule.root ? captureCounts(rule.root) : new Map<string, Count>();
    const predicates: Predicate[] = [];
    for (const call of rule.calls.filter(isFilter)) {
      if (problems.length >= maxProblems || regexSize > maxRegexSize) break;
      const predicate = compilePredicate(call);
      if ("holds" in predicate) {
        predicates.push(predicate);
        regexSize += predicate.size ?? 0;
      } else {
        problems.push(predicate);
      }
      if (regexSize > maxRegexSize)
        problems.push({ ...spanOf(call), message: "The query's regexes are too large together" });
      // A query with a syntax error has lost parts, which would only give false reports.
      if (syntax.problems.length === 0)
        problems.push(...(rule.root ? unknownCaptures(call, counts) : [strayCall(call)]));
    }
    const callees = calleesOf(rule.root);
    return { ...rule, counts, callees, predicates, requirements: requirementsOf(predicates, counts) };
  });
  return { rules, problems: [...syntax.problems, ...problems] };
}

function strayCall(call: Call): Problem {
  const message = `#${call.name.text} is outside every pattern, so it would filter nothing`;
  const hint = 'Put the pattern and its predicates in one pair of parentheses: ((identifier) @id (#eq? @id "x")).';
  return { ...spanOf(call), message, hint };
}

function unknownCaptures({ args }: Call, counts: ReadonlyMap<string, Count>): Problem[] {
  return args
    .slice(0, 2)
    .filter(({ isCapture, text }) => isCapture && !counts.has(text))
    .map((capture) => ({
      ...spanOf(capture),
      message: `This pattern has no capture @${capture.text}`,
      suggestions: nearest(capture.text, counts.keys()).map((name) => `@${name}`),
    }));
}

function requirementsOf(predicates: readonly Predicate[], counts: ReadonlyMap<string, Count>): Requirement[] {
  const isUsable = (text: string): boolean => text !== "" && text.length <= maxLiteralLength;
  return predicates.flatMap(({ call, capture, literals }) => {
    // A predicate passes when its capture is absent, so only a capture that is always there requires anything.
    if (!literals || !counts.get(capture)?.min) return [];
    const exact = ["eq?", "ieq?", "any-of?"].includes(call.name.text);
    return literals.texts.length <= maxLiterals && literals.texts.every(isUsable)
      ? [{ capture, exact, ...literals }]
      : [];
  });
}
