import { HostSearch } from "../../core/embedded/host-search.ts";
import { capturesInFile } from "../../core/embedded/results.ts";
import type { Capture } from "../../core/model.ts";
import { type Captured, findCaptures } from "../../core/search/query/captures.ts";
import { mayMatch, type RequiredLiterals } from "../../core/search/query/required-literals.ts";
import type { ParsedSource } from "../../core/syntax/parse.ts";
import { unparsedWarnings } from "../../core/syntax/unparsed.ts";
import { decodeSlice } from "../../core/text/json-strings.ts";
import type { TaskContext } from "../run/worker/task-context.ts";
import type { LoadedSource } from "../sources/load-source.ts";

export { requiredLiterals } from "../../core/search/query/required-literals.ts";

export interface MatchOptions {
  query: string;
  includeText: boolean;
  includeLine: boolean;
  /** Where a file holds several languages, those that the query is for. Default: all that it suits. */
  languages?: string[] | undefined;
}

export type FileMatches = Captured;

/** A query's matches in a file. Throws `InvalidQuery`. */
export function matchesOf(source: LoadedSource, options: MatchOptions, context: TaskContext): FileMatches {
  const { engine, queries, trees, budget, settings } = context;
  const { query, languages: _languages, ...shape } = options;
  const grammar = engine.grammar(source.language.id);
  if (source.language.embeds)
    return trees.with(grammar, source, budget, (host) => matchesInHost(host, options, context));
  const compiled = queries.get(grammar, query);
  return trees.withFocus(grammar, source, compiled.focus, budget, (parsed, origin) =>
    findCaptures(compiled, parsed, { ...shape, origin, budget, maxCharacters: settings.maxResultBytes }),
  );
}

/** The matches in a file's own tree and in the code inside it, as far as the query suits their languages. */
function matchesInHost(
  host: ParsedSource,
  { query, languages, ...shape }: MatchOptions,
  context: TaskContext,
): FileMatches {
  const { engine, queries, budget, settings } = context;
  const options = { ...shape, budget, maxCharacters: settings.maxResultBytes };
  const search = new HostSearch(host, languages, (language) => queries.get(engine.grammar(language), query));
  if (search.refusal) throw search.refusal;
  const own = search.own && findCaptures(search.own, host, options);
  const matches = own?.matches ?? [];
  const warnings = new Map((own?.warnings ?? unparsedWarnings(host)).map((warning) => [warning.message, warning]));
  const unseen = search.eachProgram(engine, budget, (compiled, parsed, program) => {
    const found = findCaptures(compiled, parsed, options);
    for (const captures of capturesInFile(found.matches, program, host)) matches.push(captures);
    for (const warning of found.warnings) if (!warning.ranges) warnings.set(warning.message, warning);
    return found.warnings;
  });
  const startOf = (captures: Capture[]): number => captures[0]?.startIndex ?? 0;
  matches.sort((a, b) => startOf(a) - startOf(b));
  for (const [match, captures] of matches.entries()) for (const capture of captures) capture.match = match;
  return { matches, warnings: [...warnings.values(), ...unseen] };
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
  return { holds: test(language.isWrapper ? decodeSlice(text) : text, language) };
}
