// Definitions, references and highlights, by scopes and imports.
import { isClassLike } from "../../core/facts/names.ts";
import type { Occurrence } from "../../core/facts/references/locals.ts";
import { type Defined, isConstructor } from "../../core/resolve/unit.ts";
import type { Span } from "../../core/text/blank.ts";
import { findReferences } from "../graph/references.ts";
import type { Services } from "../services.ts";
import type { Roots } from "../sources/roots.ts";
import type { Document } from "./document.ts";
import type { Documents } from "./documents.ts";
import { EditorProject } from "./editor-project.ts";
import { type Declaration, type Location, type Position, type Range, rangeAt } from "./model.ts";
import { type Resolved, resolveName } from "./resolve-name.ts";
import type { SymbolIndex } from "./symbol-index.ts";

export class Navigation {
  readonly #services: Services;
  readonly #documents: Documents;
  readonly #symbols: SymbolIndex;
  readonly #roots: Roots | undefined;

  constructor(services: Services, documents: Documents, symbols: SymbolIndex, roots: Roots | undefined) {
    this.#services = services;
    this.#documents = documents;
    this.#symbols = symbols;
    this.#roots = roots;
  }

  /** The client's project. Without `withFolders`, only open documents and what they import, which spares a walk. */
  open(document: Document, signal: AbortSignal, withFolders = true): Promise<EditorProject> {
    const { folders } = this.#symbols;
    const context = { services: this.#services, signal, roots: this.#roots };
    const documents = [...this.#documents.overlays, document];
    return EditorProject.of(documents, withFolders ? folders : [], folders[0] ?? "", context);
  }

  /** What the name at a position stands for. In a comment, or a language without references, any of that name. */
  async definitions(document: Document, position: Position, signal: AbortSignal): Promise<Resolved | undefined> {
    const index = document.indexOf(position);
    if (!document.language?.hasReferences) return resolveName(this.#symbols, document, index, signal);
    const { name, occurrences } = await this.#localAt(document, index, signal);
    const first = occurrences.find(({ declares }) => declares);
    if (name && first) return { name, definitions: [declareLocal(document, first)] };
    let project = await this.open(document, signal, false);
    let subject = await project.subjectAt(position);
    const isSettled = subject?.isSure && subject.definitions.some(({ type }) => type !== "function_prototype");
    if (!isSettled) {
      project = await this.open(document, signal);
      subject = await project.subjectAt(position);
    }
    const found = subject?.definitions.length
      ? worthAJump(subject.definitions).map((each) => project.declare(each))
      : await modulesAt(project, index);
    if (found.length === 0 && !(await isAccountedFor(project, index)))
      return resolveName(this.#symbols, document, index, signal);
    const isHere = ({ uri }: Declaration): number => Number(uri === document.uri);
    const definitions = found.sort((a, b) => isHere(b) - isHere(a));
    return found.length > 0 ? { name: name ?? { start: index, end: index }, definitions } : undefined;
  }

  /** The definitions first, then the references that are certain, then those that only match by name. */
  async references(
    document: Document,
    position: Position,
    signal: AbortSignal,
    withFolders = true,
  ): Promise<(Location & { declares: boolean })[]> {
    if (!document.language?.hasReferences) return [];
    const { occurrences } = await this.#localAt(document, document.indexOf(position), signal);
    if (occurrences.length > 0)
      return occurrences.map((each) => ({ uri: document.uri, range: document.rangeOf(each), declares: each.declares }));
    const project = await this.open(document, signal, withFolders);
    const subject = await project.subjectAt(position);
    if (!subject) return [];
    const found = (await findReferences(project, subject)).filter(({ use }) => use !== "signature");
    return [
      ...subject.definitions
        .map((each) => project.declare(each))
        .map(({ uri, nameRange }) => ({ uri, range: nameRange, declares: true })),
      ...found
        .sort((a, b) => Number(a.certainty === "possible") - Number(b.certainty === "possible"))
        .map(({ unit, line, column, name }) => ({
          uri: project.uriOf(unit.path),
          range: rangeAt(line - 1, column - 1, name),
          declares: false,
        })),
    ];
  }

  /** The references within one document. An editor asks at each move of the cursor, so no folder is searched. */
  async highlights(
    document: Document,
    position: Position,
    signal: AbortSignal,
  ): Promise<{ range: Range; declares: boolean }[]> {
    return (await this.references(document, position, signal, false)).filter(({ uri }) => uri === document.uri);
  }

  #localAt(
    document: Document,
    index: number,
    signal: AbortSignal,
  ): Promise<{ name?: Span | undefined; occurrences: Occurrence[] }> {
    return document.run("localInDocument", { ...document.snapshot(), index }, signal);
  }
}

/** A body rather than its prototype, and a class rather than its constructors. */
export function worthAJump(definitions: readonly Defined[]): readonly Defined[] {
  const hasClass = definitions.some(({ type }) => isClassLike(type));
  const real = definitions.filter((each) => each.type !== "function_prototype" && !(hasClass && isConstructor(each)));
  return real.length > 0 ? real : definitions;
}

function declareLocal(document: Document, { start, end }: Span): Declaration {
  const [range, name] = [document.rangeOf({ start, end }), document.text.slice(start, end)];
  const language = document.language?.id ?? "";
  return { uri: document.uri, language, type: "local", name, parent: undefined, range, nameRange: range };
}

/** The files that the import at an index names, or the module that a name there stands for. */
async function modulesAt(project: EditorProject, index: number): Promise<Declaration[]> {
  const { resolver, units } = project;
  const unit = await project.unit();
  if (!unit) return [];
  const [imported, reference] = [unit.facts.imports.find(covering(index)), unit.references().find(covering(index))];
  const paths = await project.get(() => {
    const meaning = reference && resolver.meaningOf(unit, reference);
    return meaning?.is === "module" ? [meaning.path] : imported ? resolver.loading.locate(unit, imported) : [];
  });
  return paths.filter((path) => units.files.has(path)).map((path) => project.declareFile(path));
}

/** Whether the name at an index is an import, or is bound, or a member, so that a mere namesake cannot be meant. */
async function isAccountedFor(project: EditorProject, index: number): Promise<boolean> {
  const unit = await project.unit();
  const reference = unit?.references().find(covering(index));
  if (reference) return reference.receiver !== undefined || reference.binding.to !== "nothing";
  return unit?.facts.imports.some(covering(index)) ?? false;
}

const covering =
  (index: number) =>
  ({ start, end }: Span): boolean =>
    start <= index && index <= end;
