import type { Grammar } from "../../language/grammar.ts";
import type { Diagnostic, Warning } from "../../model.ts";
import { Lines } from "../../text/lines.ts";
import { type AnalyzedRule, analyzeQuery } from "./analyze-query.ts";

import { messageOf } from "./query-error.ts";
import { loadProgram } from "./shared-queries.ts";
import type { Pattern, Problem } from "./syntax/ast.ts";

/** tree-sitter names one fault each time that it compiles, which is slow. */
const maxCompilations = 10;

/** A query's faults, in source order. There are none exactly if `compileQuery` accepts it. */
export function validateQuery(grammar: Grammar, source: string): { diagnostics: Diagnostic[]; warnings: Warning[] } {
  const { rules, problems, warnings } = analyzeQuery(grammar, source);
  const sound = rules.filter(
    ({ written }) => !problems.some(({ start }) => written.start <= start && start <= written.end),
  );
  const lines = new Lines(source);
  const diagnostics = [...problems, ...compilerProblems(grammar, sound)].map((problem): Diagnostic => {
    const { start, end, hint, suggestions } = problem;
    const startPosition = lines.positionOf(start);
    return {
      message: hint ? `${messageOf(problem)}. ${hint}` : messageOf(problem),
      line: startPosition.row + 1,
      column: startPosition.column + 1,
      startPosition,
      endPosition: lines.positionOf(end),
      startIndex: start,
      endIndex: end,
      suggestions: suggestions?.length ? suggestions : undefined,
    };
  });
  return { diagnostics: diagnostics.sort((a, b) => a.startIndex - b.startIndex), warnings };
}

function compilerProblems(grammar: Grammar, rules: readonly AnalyzedRule[]): Problem[] {
  const problems: Problem[] = [];
  const names = rules.flatMap(({ steps }) => steps.flatMap(({ test }) => test ?? []));
  for (let roots of [rules.map(({ root }) => root), names]) {
    while (roots.length > 0 && problems.length < maxCompilations) {
      const program = loadProgram(grammar, roots);
      if ("query" in program) {
        program.release();
        break;
      }
      problems.push(program);
      roots = roots.filter(({ start, end }: Pattern) => program.start < start || end <= program.start);
    }
  }
  return problems;
}
