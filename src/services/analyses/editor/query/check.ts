import type { Grammar } from "../../../../core/language/grammar.ts";
import { analyzeQuery } from "../../../../core/search/query/analyze-query.ts";
import { rewriteWarning } from "../../../../core/search/query/name-rule.ts";
import { messageOf } from "../../../../core/search/query/query-error.ts";
import { readQuery } from "../../../../core/search/query/read-query.ts";
import { maxProblems, type Problem, spanOf } from "../../../../core/search/query/syntax/ast.ts";
import { validateQuery } from "../../../../core/search/query/validate-query.ts";
import type { Finding } from "../../../editor/model.ts";

/** A query's faults, and its steps that only loraxd accepts. Without a grammar: its syntax and predicates alone. */
export function checkQuery(grammar: Grammar | undefined, source: string): Finding[] {
  const toFinding = (problem: Problem): Finding => {
    const written = source.slice(problem.start, problem.end);
    const fixes = (problem.suggestions ?? []).flatMap((suggestion) => respell(grammar, written, suggestion) ?? []);
    const sentences = [problem.message, problem.hint, fixes[0] && `Did you mean ${fixes[0]}?`];
    const message = sentences.reduce((all = "", next) => (next ? `${all.replace(/\.$/, "")}. ${next}` : all)) ?? "";
    return { ...spanOf(problem), severity: "error", code: "InvalidQuery", message, fixes };
  };
  if (!grammar) {
    const problems = readQuery(source).problems.slice(0, maxProblems);
    return problems.map((problem) => toFinding({ ...problem, message: messageOf(problem) }));
  }
  const { diagnostics, warnings } = validateQuery(grammar, source);
  const faults = diagnostics.map(({ message, startIndex, endIndex, suggestions }) =>
    toFinding({ message, start: startIndex, end: endIndex, suggestions }),
  );
  return warnings.length > 0 ? [...faults, ...rewrittenSteps(grammar, source)] : faults;
}

/** A suggestion as it must be written in place of a name, or of a string. */
function respell(grammar: Grammar | undefined, written: string, suggestion: string): string | undefined {
  const isToken = suggestion.length > 2 && suggestion.startsWith('"');
  if (!written.startsWith('"')) return isToken ? undefined : suggestion;
  if (isToken) return JSON.stringify(suggestion.slice(1, -1));
  return grammar?.language.idForNodeType(suggestion, false) ? JSON.stringify(suggestion) : `(${suggestion})`;
}

function rewrittenSteps(grammar: Grammar, source: string): Finding[] {
  return analyzeQuery(grammar, source)
    .rules.flatMap(({ written, steps }) =>
      steps.map((step): Finding => {
        return { ...spanOf(step.pattern ?? written), severity: "information", ...rewriteWarning(grammar, step) };
      }),
    )
    .slice(0, maxProblems);
}
