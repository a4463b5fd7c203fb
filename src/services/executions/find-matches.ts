import type { Warning } from "../../core/model.ts";
import type { PreparedQuery } from "../analyses/describe-query.ts";
import type { FileMatches, MatchOptions } from "../analyses/matches.ts";
import type { Reading } from "../index/reading.ts";
import type { Gaps } from "../protocol/results.ts";
import type { RunContext } from "../run/context.ts";
import { askedLanguages } from "../run/list-files.ts";
import { Pacer } from "../run/pacer.ts";
import { type QueryChoice, queryFiles } from "../run/query-files.ts";
import type { Match, RunReport } from "./model.ts";

/** Takes one match, or returns false if it has had enough. */
export type TakeMatch = (match: Match, prepared: PreparedQuery) => boolean;

/** Hands over the matches of one file in source order. Gives false once `take` has had enough. */
export async function takeMatches(
  { file, language, value }: Reading<FileMatches>,
  prepared: PreparedQuery,
  take: TakeMatch,
  pacer: Pacer,
): Promise<boolean> {
  for (const captures of value.matches) {
    if (pacer.due) await pacer.pause();
    if (!take({ file, language, pattern: captures[0]?.pattern ?? 0, captures }, prepared)) return false;
  }
  return true;
}

/** Runs a query on the files of a choice, in the order of their names, until `take` has had enough. */
export async function findMatches(
  choice: QueryChoice,
  shape: Omit<MatchOptions, "query">,
  take: TakeMatch,
  context: RunContext,
): Promise<RunReport & Gaps & { warnings: Warning[] }> {
  const pacer = new Pacer(context.signal);
  const preparedFor = new Map<string, PreparedQuery>();
  let truncated = false;
  const outcome = await queryFiles<Reading<FileMatches>>(
    choice,
    {
      start(query, prepared, limits) {
        preparedFor.set(prepared.language, prepared);
        return context.services.store.reader(
          { analysis: "matchesOf", options: { query, ...shape, languages: askedLanguages(choice) }, needs: "tree" },
          limits,
        );
      },
      async take(reading) {
        truncated = !(await takeMatches(reading, preparedFor.get(reading.language) as PreparedQuery, take, pacer));
        return !truncated;
      },
    },
    context,
  );
  return { truncated, ...outcome };
}
