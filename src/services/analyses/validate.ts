import { validateQuery } from "../../core/search/query/validate-query.ts";
import type { ValidateResult } from "../protocol/results.ts";
import type { TaskContext } from "./task.ts";

export function validate(input: { language: string; query: string }, { engine }: TaskContext): ValidateResult {
  const grammar = engine.grammar(input.language);
  const { diagnostics, warnings } = validateQuery(grammar, input.query);
  return {
    language: grammar.manifest.id,
    valid: diagnostics.length === 0,
    diagnostics,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
}
