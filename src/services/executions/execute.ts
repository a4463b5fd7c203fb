import { LoraxError } from "../../core/errors.ts";
import type { Capture, Warning } from "../../core/model.ts";
import type { PreparedQuery } from "../analyses/describe.ts";
import { workspacesOf } from "../index/workspaces.ts";
import type { ExecuteRequest, ExecuteResult } from "../operations/execute.ts";
import { query as queryOneFile } from "../operations/one-file.ts";
import type { OperationContext } from "../operations/operation.ts";
import { questionOf } from "../operations/questions.ts";
import { Json, toAsciiJson } from "../protocol/json.ts";
import { missingParameter } from "../protocol/read-request.ts";
import { Pacer } from "../run/pacer.ts";
import { resultTooLargeError } from "../run/stop-reasons.ts";
import type { Match, NamedMatch, RunReport } from "./model.ts";
import { emptyReport, runQuery, type TakeMatch, takeMatches } from "./run-query.ts";

/** Runs a query once, outside any session, and gives one page of its matches. */
export async function execute(request: ExecuteRequest, context: OperationContext): Promise<Json<ExecuteResult>> {
  const { query, offset = 0, limit = Number.POSITIVE_INFINITY, timeoutMs } = request;
  const { services, signal } = context;
  const { maxResultBytes } = services.settings;
  const prepared = new Map<string, PreparedQuery>();
  const prepare = async (language: string): Promise<PreparedQuery> => {
    const known = await services.pool.run("prepareQuery", { language, query }, { signal, timeoutMs });
    prepared.set(known.language, known);
    return known;
  };
  const matches: string[] = [];
  let passed = 0;
  let bytes = 0;
  const take: TakeMatch = async (match) => {
    if (passed++ < offset) return true;
    if (matches.length >= limit) return false;
    const { repeatedCaptures } = prepared.get(match.language) ?? (await prepare(match.language));
    const text = toAsciiJson(byName(match, repeatedCaptures[match.pattern] ?? []));
    bytes += text.length;
    if (bytes > maxResultBytes) throw resultTooLargeError(maxResultBytes, "Set a limit");
    matches.push(text);
    return true;
  };
  if (request.language) await prepare(request.language);
  const report = await run(request, take, context);
  const warnings: Warning[] = [
    ...(questionOf("query", request).warnings ?? []),
    ...[...prepared.values()].flatMap((each) => each.warnings),
  ];
  const rest: Omit<ExecuteResult, "matches"> = {
    matchCount: matches.length,
    nextOffset: report.truncated ? offset + matches.length : undefined,
    ...report,
    warnings: warnings.length > 0 ? warnings : undefined,
  };
  return new Json(`{"matches":[${matches.join(",")}],${toAsciiJson(rest).slice(1)}`);
}

async function run(request: ExecuteRequest, take: TakeMatch, context: OperationContext): Promise<RunReport> {
  const { source, allRoots } = request;
  if (allRoots && request.paths?.length)
    throw new LoraxError("InvalidRequest", "Give either paths or allRoots, not both");
  const paths = allRoots ? workspacesOf(context.services).defaultPaths : request.paths;
  if (paths?.length) {
    if (source !== undefined) throw new LoraxError("InvalidRequest", "Give either source or paths, not both");
    return runQuery({ ...request, paths }, questionOf("query", request), take, context);
  }
  if (source === undefined) throw missingParameter("source or paths");
  const report = emptyReport();
  await takeMatches((await queryOneFile.run(request, context)).parse(), take, report, new Pacer(context.signal));
  return report;
}

function byName({ file, pattern, captures }: Match, repeated: readonly string[]): NamedMatch {
  const groups = new Map<string, [Capture, ...Capture[]]>();
  const shadowed: Capture[] = [];
  for (const capture of captures) {
    const folded = capture.name.toUpperCase();
    const group = groups.get(folded);
    if (!group) groups.set(folded, [capture]);
    else (group[0].name === capture.name ? group : shadowed).push(capture);
  }
  const entries = [...groups.values()].map((group): [string, Capture | Capture[]] => {
    const { name } = group[0];
    return [name, group.length > 1 || repeated.includes(name) ? group : group[0]];
  });
  return { file, pattern, captures: Object.fromEntries(entries), shadowed: shadowed.length > 0 ? shadowed : undefined };
}
