// The tasks that tell about a query or a grammar, and read no source.

import { closest } from "../../core/embedded/host-search.ts";
import { LoraxError } from "../../core/errors.ts";
import { findLanguage, searchedLanguages } from "../../core/language/detect.ts";
import type { LanguageManifest } from "../../core/language/manifest.ts";
import type { Warning } from "../../core/model.ts";
import type { CompiledQuery } from "../../core/search/query/compile-query.ts";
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

/** Compiles a query for a language, or else for one that its files can hold. Throws `InvalidQuery`. */
function compileFor(manifest: LanguageManifest, query: string, { engine, queries }: TaskContext): CompiledQuery {
  const refusals: LoraxError[] = [];
  for (const language of searchedLanguages(manifest)) {
    try {
      return queries.get(engine.grammar(language), query);
    } catch (error) {
      if (!(error instanceof LoraxError && error.code === "InvalidQuery")) throw error;
      refusals.push(error);
    }
  }
  throw closest(refusals);
}

/** Compiles a query into the worker's cache. Throws `InvalidQuery`. */
export function prepareQuery({ language, query }: QueryInput, context: TaskContext): PreparedQuery {
  const manifest = findLanguage(language);
  const { rules, warnings } = compileFor(manifest, query, context);
  const repeatedCaptures = rules.map(({ written }) =>
    [...written.counts].filter(([, { max }]) => max > 1).map(([name]) => name),
  );
  return { language: manifest.id, repeatedCaptures, warnings: [...warnings] };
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
  const manifest = findLanguage(language);
  const verdictIn = (id: string): ReturnType<typeof validateQuery> => validateQuery(engine.grammar(id), query);
  const searched = searchedLanguages(manifest);
  const suited = manifest.embeds && searched.find((id) => verdictIn(id).diagnostics.length === 0);
  const { diagnostics, warnings } = verdictIn(suited ?? (searched[0] as string));
  return {
    language: manifest.id,
    valid: diagnostics.length === 0,
    diagnostics,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
}
