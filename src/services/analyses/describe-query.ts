// The tasks that tell about a query or a grammar, and read no source.

import type { Warning } from "../../core/model.ts";
import { inferSchema as infer, type JsonSchema } from "../../core/search/query/infer-schema.ts";
import { validateQuery } from "../../core/search/query/validate-query.ts";
import {
  describeNodeTypes as describe,
  type NodeTypesDescription,
} from "../../core/syntax/node-types/describe-node-types.ts";
import type { ValidateResult } from "../protocol/results.ts";
import type { TaskContext } from "../run/worker/task-context.ts";

interface QueryInput {
  language: string;
  query: string;
}

export interface PreparedQuery {
  language: string;
  /** For each pattern, the captures that one match may hold several times. */
  repeatedCaptures: string[][];
  warnings: Warning[];
}

/** Compiles a query into the worker's cache. Throws `InvalidQuery`. */
export function prepareQuery({ language, query }: QueryInput, { engine, queries }: TaskContext): PreparedQuery {
  const grammar = engine.grammar(language);
  const { rules, warnings } = queries.get(grammar, query);
  const repeatedCaptures = rules.map(({ written }) =>
    [...written.counts].filter(([, { max }]) => max > 1).map(([name]) => name),
  );
  return { language: grammar.manifest.id, repeatedCaptures, warnings: [...warnings] };
}

export function inferSchema({ language, query }: QueryInput, { engine }: TaskContext): JsonSchema {
  return infer(engine.grammar(language), query);
}

export function describeNodeTypes(
  input: { language: string } | { nodeTypes: unknown },
  { engine }: TaskContext,
): NodeTypesDescription {
  return describe("language" in input ? engine.grammar(input.language).readText("nodes.json") : input.nodeTypes);
}

export function validate({ language, query }: QueryInput, { engine }: TaskContext): ValidateResult {
  const grammar = engine.grammar(language);
  const { diagnostics, warnings } = validateQuery(grammar, query);
  return {
    language: grammar.manifest.id,
    valid: diagnostics.length === 0,
    diagnostics,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
}
