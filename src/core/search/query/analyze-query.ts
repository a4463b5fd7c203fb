import type { Grammar } from "../../language/grammar.ts";
import type { Warning } from "../../model.ts";
import { impossibleParts, tokensAsParents, unknownTypes } from "./check-patterns.ts";
import { type Rewritten, rewriteNames, rewriteWarning } from "./name-rule.ts";
import { type ReadRule, readQuery } from "./read-query.ts";
import { slipsIn } from "./slips.ts";
import { maxProblems, type Problem, patternsIn } from "./syntax/ast.ts";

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

/** tree-sitter counts a query's steps in 16 bits, and makes up to five for each part. */
const maxParts = 12_000;

/** Checks a query against a grammar's node types, without compiling it. */
export function analyzeQuery(grammar: Grammar, source: string): Analysis {
  const read = readQuery(source);
  const excess = read.rules.flatMap(({ root }) => [...patternsIn(root)])[maxParts];
  if (excess) {
    const message = `The query has more than ${maxParts} nodes and groups`;
    return { rules: [], problems: [{ start: excess.start, end: excess.end, message }], warnings: [] };
  }
  const problems: Problem[] = [];
  const rules: AnalyzedRule[] = [];
  const warnings = new Map<string, Warning>();
  for (const [index, written] of read.rules.entries()) {
    if (!written.root || problems.length >= maxProblems) continue;
    const { root, steps } = rewriteNames(grammar, written.root);
    const parts = [root, ...steps.flatMap(({ test }) => test ?? [])];
    const found = [
      ...unknownTypes(grammar, parts, written.calls),
      ...tokensAsParents(grammar, written.calls),
      ...parts.flatMap((part) => impossibleParts(grammar, part)),
    ];
    problems.push(...found.sort((a, b) => a.start - b.start).slice(0, maxProblems));
    rules.push({ index, written, root, steps });
    for (const warning of [
      ...steps.map((step) => rewriteWarning(grammar, step)),
      ...slipsIn(source, written, read.rules.length > 1 ? index : undefined),
    ]) {
      if (warnings.size < maxProblems) warnings.set(warning.message, warning);
    }
  }
  return { rules, problems: [...read.problems, ...problems].slice(0, maxProblems), warnings: [...warnings.values()] };
}
