// Files with their segments and syntax errors, as `documents` and a workspace's summary give them.

import { languageOfName } from "../../core/language/detect.ts";
import type { Diagnostic } from "../../core/model.ts";
import { kindOf } from "../../host/files.ts";
import type { ErrorObject, Gaps } from "../protocol/results.ts";
import type { RunContext } from "../run/context.ts";
import { eachFile } from "../run/each-file.ts";
import { GapLog } from "../run/gap-log.ts";
import type { FileChoice } from "../run/list-files.ts";
import { byName } from "../sources/walk.ts";
import { type Document, type DocumentPage, symbolsOf, type WorkspaceSummary } from "./model.ts";
import { exportsFinder } from "./module-exports.ts";
import { type FileOutline, filesAheadInWorkspace, heldOutlines } from "./outlines.ts";
import { rootsOf, type Workspace } from "./workspace.ts";
import { workspacesOf } from "./workspaces.ts";

const maxDiagnostics = 100;
const defaultLimit = 100;

/** A page ends early after this many segments and diagnostics, which take about 2 MB. */
const maxItems = 10_000;

interface Surveyed extends Pick<FileOutline, "file" | "path" | "definitions"> {
  language: string | undefined;
  diagnostics: Diagnostic[];
  diagnosticCount: number;
  error?: ErrorObject;
}

/** Each file of a choice, and each file or folder that could not be read. */
function survey(choice: FileChoice, context: RunContext): Promise<{ files: Surveyed[]; gaps: Gaps; unlisted: number }> {
  return workspacesOf(context.services).read(choice, context, async (list) => {
    const unlisted = list.gaps.failures.length;
    const outlines = new Map(
      (await heldOutlines(list, context, choice.timeoutMs)).map((outline) => [outline.file, outline]),
    );
    const second = { ...list, files: list.files.filter(({ file }) => outlines.has(file)), gaps: new GapLog() };
    const question = { analysis: "syntaxErrorsOf", options: { limit: maxDiagnostics }, hold: true } as const;
    const files: Surveyed[] = [];
    await eachFile(
      second,
      {
        ahead: filesAheadInWorkspace,
        start: (pass) => context.services.store.reader(question, { ...pass, timeoutMs: choice.timeoutMs }),
        take: ({ file, value: { diagnostics, count } }) =>
          files.push({ ...(outlines.get(file) as FileOutline), diagnostics, diagnosticCount: count }),
      },
      context,
    );
    for (const failure of second.gaps.failures) list.gaps.failures.push(failure);
    const gaps = list.gaps.summary("parse");
    for (const error of gaps.errors) {
      const { file = "" } = error;
      files.push({
        file,
        language: languageOfName(file)?.id,
        definitions: [],
        diagnostics: [],
        diagnosticCount: 0,
        error,
      });
    }
    return { files: files.sort(byName), gaps, unlisted };
  });
}

export interface DocumentChoice extends FileChoice {
  /** Keep only documents with syntax errors, and those that could not be read. */
  faultyOnly?: boolean | undefined;
  offset?: number | undefined;
  limit?: number | undefined;
}

export async function pageDocuments(choice: DocumentChoice, context: RunContext): Promise<DocumentPage> {
  const { faultyOnly, offset = 0, limit = defaultLimit } = choice;
  const { files, gaps } = await survey(choice, context);
  const chosen = faultyOnly ? files.filter(({ diagnosticCount, error }) => diagnosticCount > 0 || error) : files;
  const documents: Document[] = [];
  const exportsOf = exportsFinder(context);
  let items = 0;
  for (const { file, path, language, definitions, diagnostics, diagnosticCount, error } of chosen.slice(
    offset,
    offset + limit,
  )) {
    items += 1 + definitions.length + diagnostics.length;
    if (items > maxItems && documents.length > 0) break;
    const segments = symbolsOf((await exportsOf({ file, path, language }))?.apply(definitions) ?? definitions);
    documents.push({ file, language, segments, diagnostics, diagnosticCount, error });
  }
  const end = offset + documents.length;
  return { documents, total: chosen.length, nextOffset: end < chosen.length ? end : undefined, ...gaps };
}

/** Loads a workspace, or brings it up to date. One whose root is gone is empty. */
export async function summarize(workspace: Workspace, context: RunContext): Promise<WorkspaceSummary> {
  const { id, root } = workspace;
  const { files, unlisted } =
    kindOf(root) === "folder"
      ? await survey({}, { ...context, roots: rootsOf(workspace) })
      : { files: [], unlisted: 0 };
  const sum = (count: (file: Surveyed) => number): number => files.reduce((total, file) => total + count(file), 0);
  return {
    id,
    root,
    documentCount: files.length - unlisted,
    segmentCount: sum(({ definitions }) => definitions.length),
    diagnosticCount: sum(({ diagnosticCount }) => diagnosticCount),
    errorCount: sum(({ error }) => (error ? 1 : 0)),
    watching: false,
  };
}

export function summarizeAll(context: RunContext): Promise<WorkspaceSummary[]> {
  return Promise.all(
    workspacesOf(context.services)
      .list()
      .map((workspace) => summarize(workspace, context)),
  );
}
