import { dirname, resolve } from "node:path";
import * as v from "valibot";
import { languages } from "#languages";
import { LoraxError } from "../../core/errors.ts";
import { candidateLanguages, findLanguage } from "../../core/language/detect.ts";
import { type ReadRule, readQuery } from "../../core/search/query/read-query.ts";
import { decode } from "../../core/text/decode.ts";
import { Lines } from "../../core/text/lines.ts";
import { currentStamp, readRegularFile } from "../../host/files.ts";
import { headerOf, languageOfFolder } from "../editor/identify.ts";
import type { Session } from "../executions/session.ts";
import { sessionsOf } from "../executions/sessions.ts";
import { workspacesOf } from "../index/workspaces.ts";
import { missingParameter } from "../protocol/read-request.ts";
import { type FileList, listFiles } from "../run/list-files.ts";
import { commonestFirst } from "../run/query-files.ts";
import type { Services } from "../services.ts";
import { mebibyte } from "../settings.ts";
import { loadSource, type Target } from "../sources/load-source.ts";
import { realFolder } from "../sources/roots.ts";

export const LaunchRequest = v.object({
  query: v.optional(v.string()),
  queryFile: v.optional(v.string()),
  paths: v.pipe(v.array(v.pipe(v.string(), v.nonEmpty())), v.nonEmpty()),
  cwd: v.optional(v.string()),
  language: v.optional(v.string()),
  encoding: v.optional(v.string()),
  map: v.optional(v.array(v.string())),
  include: v.optional(v.array(v.string())),
  exclude: v.optional(v.array(v.string())),
  noIgnore: v.optional(v.boolean()),
  stopOnEntry: v.optional(v.boolean()),
  noDebug: v.optional(v.boolean()),
});
export type LaunchRequest = v.InferOutput<typeof LaunchRequest>;

export interface DebugQuery {
  text: string;
  /** Absolute. A query that was given as text has none. */
  file: string | undefined;
  lines: Lines;
  patterns: ReadRule[];
}

/** A query that has compiled, and the files to run it on. */
export interface Launch {
  request: LaunchRequest;
  cwd: string;
  query: DebugQuery;
  /** Each `file` is absolute. */
  list: FileList;
  /** It cannot be closed, nor can its workspace, until `close`. */
  session: Session;
  /** How many lines one of its files has now. Throws if that cannot be read. */
  lineCountOf(target: Target): number;
  close(): void;
}

/** Finds the files and compiles the query. The caller closes the launch. */
export async function prepareLaunch(request: LaunchRequest, services: Services, signal: AbortSignal): Promise<Launch> {
  const cwd = resolve(request.cwd ?? ".");
  const query = loadQuery(request, cwd);
  const named = request.language ?? headerOf(query.text)?.name;
  const language = (named ? findLanguage(named) : languageOfFolder(query.file ?? ""))?.id;
  const paths = request.paths.map((path) => resolve(cwd, path));
  const list = await listFiles({ ...request, paths, language }, { services, signal });
  const [missing] = list.gaps.failures.filter(({ file }) => paths.includes(file));
  if (missing) throw missing.error;

  const sessions = sessionsOf(services);
  const workspace = workspacesOf(services).at(list.folders[0] ?? realFolder(dirname(paths[0] ?? cwd)));
  const candidates = languagesOf(list);
  const session = await sessions.create(workspace, { query: query.text, language, candidates }, signal);
  const release = session.lease();
  const close = (): void => {
    release();
    sessions.close(session);
  };
  return { request, cwd, query, list, session, lineCountOf: lineCounter(services.settings.maxFileBytes), close };
}

/** It remembers the last file, since a client sends all of a file's breakpoints at once. */
function lineCounter(maxBytes: number): Launch["lineCountOf"] {
  let last: { target: Target; stamp: string | undefined; count: number } | undefined;
  return (target) => {
    const stamp = currentStamp(target.path ?? target.file);
    if (last?.target !== target || last.stamp !== stamp) {
      const { text } = loadSource(target, maxBytes);
      last = { target, stamp, count: new Lines(text).rowOf(Math.max(0, text.length - 1)) + 1 };
    }
    return last.count;
  };
}

function loadQuery({ query, queryFile }: LaunchRequest, cwd: string): DebugQuery {
  if (query !== undefined && queryFile !== undefined) {
    throw new LoraxError("InvalidRequest", "Give either query or queryFile, not both");
  }
  const file = queryFile === undefined ? undefined : resolve(cwd, queryFile);
  const text = file === undefined ? query : readQueryFile(file);
  if (text === undefined) throw missingParameter("query or queryFile");
  if (text.length > mebibyte) throw new LoraxError("InvalidRequest", `The query is over ${mebibyte} characters`);
  return { text, file, lines: new Lines(text), patterns: readQuery(text).rules };
}

function readQueryFile(file: string): string {
  return decode(readRegularFile(file, file, mebibyte).bytes).text;
}

/** Whether the query's file no longer has the text that runs, so that its lines mean something else. */
export function isChangedOnDisk({ file, text }: DebugQuery): boolean {
  try {
    return file !== undefined && readQueryFile(file) !== text;
  } catch {
    return true;
  }
}

/** The commonest first. If no name tells, any language will do. */
function languagesOf({ files }: FileList): string[] {
  const ids = files.flatMap(({ file, language }) => language ?? candidateLanguages(file).map(({ id }) => id));
  return ids.length > 0 ? commonestFirst(ids) : languages.map(({ id }) => id);
}
