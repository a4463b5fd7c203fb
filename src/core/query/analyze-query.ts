import type { Grammar } from "../grammar.ts";
import type { Warning } from "../model.ts";
import { impossibleParts, unknownTypes } from "./check-patterns.ts";
import { type Rewritten, rewriteNames, rewriteWarning } from "./name-rule.ts";
import { type ReadRule, readQuery } from "./read-query.ts";
import type { Problem } from "./syntax/ast.ts";

export interface AnalyzedRule extends Rewritten {
  /** Its number among the query's patterns, from 0. */
  index: number;
  written: ReadRule;
}

export interface Analysis {
  rules: AnalyzedRule[];
  /** In source order, but syntax errors first. */
  problems: Problem[];
  warnings: Warning[];
}

/** Each problem costs a search for suggestions, and nobody reads more than these. */
export const maxProblems = 100;

/** Checks a query against a grammar's node types, without compiling it. */
export function analyzeQuery(grammar: Grammar, source: string): Analysis {
  const read = readQuery(source);
  const problems: Problem[] = [];
  const rules: AnalyzedRule[] = [];
  const warnings = new Map<string, Warning>();
  for (const [index, written] of read.rules.entries()) {
    if (!written.root || problems.length >= maxProblems) continue;
    const { root, steps } = rewriteNames(grammar, written.root);
    const parts = [root, ...steps.flatMap(({ pattern }) => pattern ?? [])];
    const found = [...unknownTypes(grammar, written), ...parts.flatMap((part) => impossibleParts(grammar, part))];
    problems.push(...found.sort((a, b) => a.start - b.start).slice(0, maxProblems));
    rules.push({ index, written, root, steps });
    for (const warning of steps.map((step) => rewriteWarning(grammar, step))) warnings.set(warning.message, warning);
  }
  return { rules, problems: [...read.problems, ...problems].slice(0, maxProblems), warnings: [...warnings.values()] };
}
