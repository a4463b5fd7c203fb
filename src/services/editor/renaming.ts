// Rename in an editor: of a definition, as the operation does it, or of a local.
import type { Occurrence } from "../../core/facts/references/locals.ts";
import type { Span } from "../../core/text/blank.ts";
import type { Respelled } from "../analyses/renaming.ts";
import { definitionsToRename, refusal } from "../rename/family.ts";
import { fileNameWarnings, planRename, requireValidName, withoutSigil } from "../rename/plan.ts";
import { moverOf } from "../rename/verify.ts";
import type { Document } from "./document.ts";
import type { EditorProject } from "./editor-project.ts";
import type { Position, Range } from "./model.ts";
import type { Navigation } from "./navigation.ts";

export interface Renamed {
  edits: Map<string, { range: Range; newText: string }[]>;
  /** What the user should look at afterwards. */
  warnings: string[];
}

interface Renamable {
  range: Range;
  rename(to: string): Promise<Renamed>;
}

/** Nothing where no name stands. Throws `InvalidRequest`, with the reason, for a name that cannot be renamed. */
export async function renamableAt(
  navigation: Navigation,
  document: Document,
  position: Position,
  signal: AbortSignal,
): Promise<Renamable | undefined> {
  if (!document.language?.hasReferences) return undefined;
  const index = document.indexOf(position);
  const covers = ({ start, end }: Span): boolean => start <= index && index <= end;
  const { occurrences } = await document.run("localInDocument", { ...document.snapshot(), index }, signal);
  const local = occurrences.find(covers);
  const project = await navigation.open(document, signal, !local);
  if (local) {
    await requireNoNamedParameter(project, document, occurrences);
    return { range: document.rangeOf(local), rename: (to) => renameLocal(project, document, occurrences, to) };
  }
  const [unit, subject] = [await project.unit(), await project.subjectAt(position)];
  const span = unit && [...unit.references(), ...unit.all.map(({ nameSpan }) => nameSpan)].findLast(covers);
  if (!subject || !span) return undefined;
  const definitions = await definitionsToRename(project, subject);
  // A definition's name may have a scope or a sigil before it.
  const start = Math.max(span.start, span.end - withoutSigil(subject.name, unit.language).length);
  return {
    range: document.rangeOf({ start, end: span.end }),
    async rename(to) {
      const renaming = await planRename(project, definitions, { to });
      const places = renaming.left.slice(0, 5).map(({ unit, line }) => `${unit.file}:${line}`);
      const left = `${renaming.left.length} more may mean ${renaming.name}, and keep that name: ${places.join(", ")}`;
      return {
        edits: new Map(renaming.files.map((file) => [project.uriOf(file.unit.path), editsOf(file)])),
        warnings: [...(places.length > 0 ? [left] : []), ...fileNameWarnings(renaming).map(({ message }) => message)],
      };
    },
  };
}

function editsOf({ edits }: Respelled): { range: Range; newText: string }[] {
  return edits.map(({ line, column, start, end, text }) => ({
    range: {
      start: { line: line - 1, character: column - 1 },
      end: { line: line - 1, character: column - 1 + end - start },
    },
    newText: text,
  }));
}

async function requireNoNamedParameter(project: EditorProject, document: Document, all: Occurrence[]): Promise<void> {
  const [first] = all as [Occurrence];
  const unit = document.language?.names.namedArguments ? await project.unit() : undefined;
  const name = document.text.slice(first.start, first.end);
  const owner = unit?.within(first.start);
  if (unit && owner?.parameters?.some((parameter) => unit.fold(parameter.name) === unit.fold(name)))
    throw refusal(`Cannot rename the parameter ${name}: calls of ${owner.name} may pass it by name`);
}

/** The new name is right if the edited text has a local with just these occurrences. */
async function renameLocal(
  project: EditorProject,
  document: Document,
  all: Occurrence[],
  given: string,
): Promise<Renamed> {
  const { services, signal } = project.context;
  const snapshot = document.snapshot();
  const [first] = all as [Occurrence];
  const name = snapshot.text.slice(first.start, first.end);
  const language = document.language as NonNullable<Document["language"]>;
  const to = withoutSigil(given, language);
  await requireValidName({ name, to, language, type: "local", isMember: false }, project.context);
  const target = { file: snapshot.file, source: snapshot.text, language: language.id };
  const options = { name, to, spots: all.map(({ start, end }) => ({ start, end, isLink: false })) };
  const { record } = await services.pool.run("analyseFile", { target, analysis: "respell", options }, { signal });
  const respelled: Respelled = JSON.parse(record.packed ?? "");
  const ends = all.map(({ end }) => end).map(moverOf(respelled));
  const edited = { ...snapshot, key: `${snapshot.key} renamed`, text: respelled.edited, index: (ends[0] ?? 0) - 1 };
  const run = { signal, affinity: edited.key };
  const { occurrences } = await services.pool
    .run("localInDocument", edited, run)
    .finally(() => services.pool.run("forgetDocument", edited.key, { affinity: edited.key }));
  if (!occurrences.some(({ start, end }) => end === ends[0] && end - start === to.length))
    throw refusal(`"${to}" is not a valid name for ${name} in ${language.name}`);
  if (occurrences.map(({ end }) => end).join() !== ends.join()) throw refusal(`${to} is taken in the scope of ${name}`);
  return { edits: new Map([[document.uri, editsOf(respelled)]]), warnings: [] };
}
