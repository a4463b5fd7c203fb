import { type Captured, findCaptures } from "../../core/search/query/captures.ts";
import { mayMatch, type RequiredLiterals } from "../../core/search/query/required-literals.ts";
import type { TaskContext } from "../run/worker/task-context.ts";
import type { LoadedSource } from "../sources/load-source.ts";

export { requiredLiterals } from "../../core/search/query/required-literals.ts";

export interface MatchOptions {
  query: string;
  includeText: boolean;
  includeLine: boolean;
}

export type FileMatches = Captured;

/** A query's matches in a file. Throws `InvalidQuery`. */
export function matchesOf(source: LoadedSource, { query, ...shape }: MatchOptions, context: TaskContext): FileMatches {
  const { engine, queries, trees, budget, settings } = context;
  const grammar = engine.grammar(source.language.id);
  const compiled = queries.get(grammar, query);
  return trees.withFocus(grammar, source, compiled.focus, budget, (parsed, origin) =>
    findCaptures(compiled, parsed, { ...shape, origin, budget, maxCharacters: settings.maxResultBytes }),
  );
}

/** The tasks of one message share their options. */
const literalTests = new WeakMap<object, ReturnType<typeof mayMatch>>();

/** Whether a file's text has what a match needs. It loads no grammar. */
export function holdsLiterals(
  { text, language }: LoadedSource,
  options: { literals: RequiredLiterals | undefined },
): { holds: boolean } {
  const test = literalTests.get(options) ?? mayMatch(options.literals);
  literalTests.set(options, test);
  return { holds: test(text, language) };
}
