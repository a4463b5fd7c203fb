// All that the pool can ask of a worker: whatever the files directly in analyses/ export.
import * as exported from "#analyses";
import type { ErrorData } from "../../../core/errors.ts";
import { LoraxError } from "../../../core/errors.ts";
import type { Warning } from "../../../core/model.ts";
import { settledStamp } from "../../../host/files.ts";
import { type LoadedSource, loadSource, type Target } from "../../sources/load-source.ts";
import type { TaskContext } from "./task-context.ts";

const analyses: Exported = { ...exported };

type Exported = typeof exported;

/** An analysis takes a file's source and its own options. Any other export is a task, which takes one input. */
export type AnalysisName = {
  [Name in keyof Exported]: Parameters<Exported[Name]>[0] extends LoadedSource ? Name : never;
}[keyof Exported];
export type AnalysisOptions<Name extends AnalysisName> = Parameters<Exported[Name]>[1];
export type AnalysisOutput<Name extends AnalysisName> = ReturnType<Exported[Name]>;

export interface AnalysisRequest {
  target: Target;
  analysis: AnalysisName;
  options: unknown;
  /** A file of another language is read, and not analysed. */
  only?: string[] | undefined;
  withText?: boolean | undefined;
  sweep?: number | undefined;
}

/** What one analysis made of one version of a file. */
export interface FileRecord {
  /** The version, if the record may be kept under it. */
  stamp: string | undefined;
  language: string;
  /** The analysis's output as JSON, which crosses threads faster than objects, and takes less room. */
  packed?: string | undefined;
  isUnparsed: boolean;
  /** About reading the file. */
  warnings?: Warning[] | undefined;
  /** Why this version can never be analysed. */
  refusal?: ErrorData;
}

/** Runs an analysis in this thread. */
export function analyse<Name extends AnalysisName>(
  name: Name,
  source: LoadedSource,
  options: AnalysisOptions<Name>,
  context: TaskContext,
): AnalysisOutput<Name> {
  const analysis = analyses[name] as (...given: unknown[]) => AnalysisOutput<Name>;
  return analysis(source, options, context);
}

function analyseFile(request: AnalysisRequest, context: TaskContext): { record: FileRecord; text?: string } {
  const { target, analysis, options, only, withText, sweep } = request;
  const started = Date.now();
  let source: LoadedSource;
  try {
    source = { ...loadSource(target, context.settings.maxFileBytes), sweep };
  } catch (error) {
    // Other failures may pass while the file stays the same.
    const isLasting = error instanceof LoraxError && ["BinaryFile", "UnsupportedLanguage"].includes(error.code);
    if (!isLasting || target.source !== undefined) throw error;
    const stamp = settledStamp(target.path ?? target.file, started);
    return { record: { stamp, language: "", isUnparsed: false, refusal: { ...error.toData(), file: target.file } } };
  }
  const warnings = source.warnings.length > 0 ? source.warnings : undefined;
  const record: FileRecord = { stamp: source.stamp, language: source.language.id, isUnparsed: false, warnings };
  if (only && !only.includes(record.language)) return { record };
  const output: object & { warnings?: Warning[] } = analyse(analysis, source, options as never, context);
  record.packed = JSON.stringify(output);
  record.isUnparsed = output.warnings?.some(({ code }) => code === "Unparsed") ?? false;
  return withText ? { record, text: source.text } : { record };
}

export const tasks = { ...(analyses as Omit<Exported, AnalysisName>), analyseFile };

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<(typeof tasks)[Name]>;
