import type { Question } from "../analyses/examine-file.ts";
import type { OperationContext } from "../operations/operation.ts";
import type { Json } from "../protocol/json.ts";
import type { FileResult, QueryResult } from "../protocol/results.ts";
import { Pacer } from "../run/pacer.ts";
import { type ScanOptions, scanFiles } from "../run/scan-files.ts";
import type { Match, RunReport } from "./model.ts";

/** Takes one match, or returns false if it has had enough. */
export type TakeMatch = (match: Match) => boolean | Promise<boolean>;

export function emptyReport(): RunReport {
  return { truncated: false, errors: [], skipped: [], unparsed: [] };
}

/** Hands over the matches of one file in source order, and notes in `report` what a client should know. */
export async function takeMatches(
  { file, language, queryResults, warnings }: QueryResult,
  take: TakeMatch,
  report: RunReport,
  pacer: Pacer,
): Promise<void> {
  const matches = new Map<number, Match>();
  for (const capture of queryResults) {
    const match = matches.get(capture.match) ?? { file, language, pattern: capture.pattern, captures: [] };
    matches.set(capture.match, match);
    match.captures.push(capture);
  }
  if (warnings?.some(({ code }) => code === "Unparsed")) report.unparsed.push(file);
  for (const match of matches.values()) {
    if (pacer.due) await pacer.pause();
    report.truncated = !(await take(match));
    if (report.truncated) return;
  }
}

/** Runs a query on the files under some paths, in the order of their names, until `take` has had enough. */
export async function runQuery(
  options: ScanOptions,
  question: Question,
  take: TakeMatch,
  context: OperationContext,
): Promise<RunReport> {
  const report = emptyReport();
  const pacer = new Pacer(context.signal);
  const enough = new Error("Enough matches");
  const emit = async (result: Json<FileResult>): Promise<void> => {
    await takeMatches(result.parse() as QueryResult, take, report, pacer);
    if (report.truncated) throw enough;
  };
  try {
    return Object.assign(report, await scanFiles(options, question, { ...context, emit }));
  } catch (error) {
    if (error === enough) return report;
    throw error;
  }
}
