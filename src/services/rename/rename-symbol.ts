import type * as v from "valibot";
import { cellAt } from "../../core/embedded/piece.ts";
import { Project, placeDefinitions, placeReference, subjectOf } from "../graph/index.ts";
import type { SubjectRequest } from "../graph/subject.ts";
import type { RenameEdit, RenameSummary } from "../protocol/rename-results.ts";
import type { Gaps } from "../protocol/results.ts";
import type { RunContext } from "../run/context.ts";
import { editFiles, requireMayWrite } from "../run/edit-files.ts";
import type { FileChoice } from "../run/list-files.ts";
import { definitionsToRename, refusal } from "./family.ts";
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
  const subject = await subjectOf(project, request);
  // With both, the place wins over a name that is not there. That will do for reading, but not for an edit.
  if (request.name && request.line && !request.name.toLowerCase().includes(subject.name.toLowerCase()))
    throw refusal(`The name at ${request.file}:${request.line} is ${subject.name}, not ${request.name}`);
  const definitions = await definitionsToRename(project, subject);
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
