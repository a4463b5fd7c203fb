import { languages } from "#languages";
import { LoraxError } from "../../core/errors.ts";
import { contentDecides, findLanguage, languageOfName } from "../../core/language/detect.ts";
import type { Answer, Question } from "../analyses/examine-file.ts";
import type { OperationContext } from "../operations/operation.ts";
import { toErrorObject } from "../protocol/error-object.ts";
import { Json } from "../protocol/json.ts";
import type { FileResult, ScanResult } from "../protocol/results.ts";
import type { Target } from "../sources/load-source.ts";
import type { SkipLog } from "../sources/skip-log.ts";
import { type FoundFile, type WalkOptions, walk } from "../sources/walk.ts";
import { inOrder } from "./in-order.ts";
import { queryExaminer } from "./query-examiner.ts";

export interface ScanOptions extends WalkOptions {
  language?: string;
  encoding?: string;
  timeoutMs?: number;
}

export interface ScanContext extends OperationContext {
  emit(result: Json<FileResult>): void | Promise<void>;
}

/** Enough to keep a worker busy between two looks from the main thread. */
const filesAheadPerThread = 96;

/** Asks a question of every file under some paths, and emits the results in the order of their names. */
export async function scanFiles(
  options: ScanOptions,
  question: Question,
  context: ScanContext,
): Promise<Pick<ScanResult, "errors" | "skipped">> {
  const { services, tally } = context;
  const only = options.language ? findLanguage(options.language).id : undefined;
  const [literals, { files, failures, skipped }] = await Promise.all([
    question.kind === "query"
      ? services.pool.run("requiredLiterals", question.query, { signal: context.signal })
      : undefined,
    walk(options, context.signal, context.locate),
  ]);
  const targets = files.flatMap((found) => targetOf(found, only, options.encoding, skipped) ?? []);
  const named = new Set(files.filter((found) => found.named).map(({ file }) => file));
  const refusedLanguages: string[] = [];
  let done = 0;
  let answered = 0;

  const take = (answer: Answer | LoraxError, { file }: Target): void | Promise<void> => {
    context.progress?.(++done, targets.length);
    if (answer instanceof LoraxError) {
      // These are faults of the request, which every file would repeat.
      if (answer.code === "Cancelled" || answer.code === "InvalidRequest") throw answer;
      if (answer.code === "UnsupportedLanguage" && !named.has(file)) skipped.add("unsupported", file);
      else failures.push({ file, error: answer });
    } else if (answer.skipped) {
      skipped.add(answer.skipped, file);
      if (answer.skipped === "query not valid") refusedLanguages.push(answer.language);
    } else {
      answered++;
      if (answer.json !== undefined) return context.emit(new Json(answer.json));
    }
  };
  await inOrder(targets, take, {
    signal: context.signal,
    ahead: filesAheadPerThread * services.settings.threads,
    start: (signal) => {
      const [asked, limits] = [
        { question, scan: { only } },
        { signal, timeoutMs: options.timeoutMs },
      ];
      return literals ? queryExaminer(services.files, asked, literals, limits) : services.files.examiner(asked, limits);
    },
  });
  if (question.kind === "query" && answered === 0) {
    await requireValidSomewhere(question.query, only ? [only] : byFrequency(refusedLanguages), context);
  }

  const errors = failures
    .sort((a, b) => (a.file < b.file ? -1 : 1))
    .map(({ file, error }) => toErrorObject(error, question.kind, file));
  tally.files += answered;
  if (question.kind === "query") tally.queries += answered;
  tally.errors = tally.errors.concat(errors);
  return { errors, skipped: skipped.list() };
}

/** What a worker should read, unless the name alone rules the file out. */
export function targetOf(
  { file, path, named }: FoundFile,
  only: string | undefined,
  encoding: string | undefined,
  skipped: SkipLog,
): Target | undefined {
  const target: Target = { file, path: path === file ? undefined : path, encoding };
  const language = languageOfName(file)?.id;
  if (named && (!language || contentDecides(file))) return { ...target, language: only };
  if (contentDecides(file) || (language && (!only || language === only))) return target;
  skipped.add(language ? "other language" : "unsupported", file);
  return undefined;
}

export function byFrequency(words: string[]): string[] {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1]).map(([word]) => word);
}

/** Throws the first candidate's error unless the query suits one of them. With none, any language will do. */
async function requireValidSomewhere(query: string, candidates: string[], context: ScanContext): Promise<void> {
  const { services, signal } = context;
  let refusal: LoraxError | undefined;
  for (const language of candidates.length > 0 ? candidates : languages.map(({ id }) => id)) {
    try {
      const target = { file: "", source: "", language };
      await services.pool.run("examineFile", { target, question: { kind: "query", query } }, { signal });
      return;
    } catch (error) {
      if (!(error instanceof LoraxError && error.code === "InvalidQuery")) throw error;
      refusal ??= error;
    }
  }
  throw refusal;
}
