import type * as v from "valibot";
import { cellAt } from "../../core/embedded/piece.ts";
import { Project, placeDefinitions, placeReference, subjectOf } from "../graph/index.ts";
import type { SubjectRequest } from "../graph/subject.ts";
import type { RenameEdit, RenameSummary } from "../protocol/rename-results.ts";
import type { Gaps } from "../protocol/results.ts";
import type { RunContext } from "../run/context.ts";
import { editFiles, requireMayWrite } from "../run/edit-files.ts";
import type { FileChoice } from "../run/list-files.ts";
import { definitionsToRename } from "./family.ts";
import { mentionsOf } from "./mentions.ts";
import { fileNameWarnings, planRename } from "./plan.ts";

export interface RenameRequest extends FileChoice, SubjectRequest {
  to: string;
  write?: boolean | undefined;
  includePossible?: boolean | undefined;
}

export async function renameSymbol(
  request: RenameRequest,
  context: RunContext,
  add: (edits: v.InferOutput<typeof RenameEdit>[]) => void | Promise<void>,
): Promise<Gaps & v.InferOutput<typeof RenameSummary>> {
  const { write, timeoutMs } = request;
  if (write) requireMayWrite(context);
  const project = await Project.open(request, context);
  const definitions = await definitionsToRename(project, await subjectOf(project, request));
  const renaming = await planRename(project, definitions, request);
  const edits = renaming.files.flatMap(({ target: { file }, unit, edits }) =>
    edits.map(({ line, column, start, end, text }) => ({
      file,
      line,
      column,
      startIndex: start,
      endIndex: end,
      cell: cellAt(unit.facts.cells, start),
      replacement: text,
    })),
  );
  const edited = new Set(edits.map(({ file, endIndex }) => `${endIndex} ${file}`));
  const mentions = await mentionsOf(project, renaming.name);
  const changes = renaming.files.map(({ target, fingerprint, edits }) => ({ target, fingerprint, edits }));
  const { diff, written, errors, ...made } = await editFiles(changes, { write, together: true, timeoutMs }, context);
  await add(edits);
  const warnings = [...made.warnings, ...fileNameWarnings(renaming)];
  const gaps = project.gaps();
  return {
    definitions: await placeDefinitions(renaming.definitions, context),
    left: renaming.left.map(placeReference),
    mentions: mentions.filter(({ file, endIndex }) => !edited.has(`${endIndex} ${file}`)),
    diff,
    written,
    warnings: warnings.length > 0 ? warnings : undefined,
    ...gaps,
    errors: [...gaps.errors, ...errors],
  };
}
