import { TextDocument, type TextDocumentContentChangeEvent } from "vscode-languageserver-textdocument";
import { LoraxError } from "../../core/errors.ts";
import type { Definition } from "../../core/facts/record.ts";
import { findLanguage } from "../../core/language/detect.ts";
import type { LanguageManifest } from "../../core/language/manifest.ts";
import type { Fold } from "../../core/syntax/editing/folds.ts";
import type { Span } from "../../core/text/blank.ts";
import { tooLarge } from "../../host/files.ts";
import type { Snapshot } from "../analyses/editor.ts";
import { cancelledError } from "../run/stop-reasons.ts";
import type { TaskInput, TaskName, TaskOutput } from "../run/worker/tasks.ts";
import type { Services } from "../services.ts";
import { languageMap } from "../sources/language-map.ts";
import { languageOfDocument } from "./identify.ts";
import type { Diagnostic, Finding, Position, Range } from "./model.ts";
import { nameOfUri } from "./uris.ts";

/** A new text for a range, or for the whole document. */
export type Change = TextDocumentContentChangeEvent;

export interface DocumentItem {
  uri: string;
  languageId: string;
  version: number;
  text: string;
}

/** The document changed while an answer about it was being made. */
export class OutdatedError extends LoraxError {
  constructor(uri: string) {
    super("Cancelled", `The document has changed: ${uri}`);
  }
}

/** What is known about one version. An edit drops it all. */
interface Analysis {
  outdated: AbortController;
  definitions?: Definition[];
  folds?: Fold[];
}

/** A text, its version, and what has been found out about that version. Its tree is in a worker. */
export class Document {
  readonly uri: string;
  /** The URI's path, or what stands for one. */
  readonly file: string;
  readonly #key: string;
  readonly #services: Services;
  readonly #text: TextDocument;
  #language: LanguageManifest | undefined;
  #analysis: Analysis = { outdated: new AbortController() };

  /** `key` names its tree, and is unique in the process. */
  constructor({ uri, languageId, version, text }: DocumentItem, key: string, services: Services) {
    this.uri = uri;
    this.file = nameOfUri(uri);
    this.#key = key;
    this.#services = services;
    this.#text = TextDocument.create(uri, languageId, version, text);
    this.#language = this.#identify();
  }

  get text(): string {
    return this.#text.getText();
  }

  get version(): number {
    return this.#text.version;
  }

  get language(): LanguageManifest | undefined {
    return this.#language;
  }

  get isQuery(): boolean {
    return this.#language?.id === "query";
  }

  change(changes: Change[], version: number): void {
    TextDocument.update(this.#text, changes, version);
    this.#language ??= this.#identify();
    this.#analysis.outdated.abort();
    this.#analysis = { outdated: new AbortController() };
  }

  #identify(): LanguageManifest | undefined {
    const mapped = languageMap(this.#services.settings.map ?? [])(this.file);
    return mapped ? findLanguage(mapped) : languageOfDocument(this.#text.languageId, this.file, this.text);
  }

  /** Stops the work on it and frees its tree. */
  close(): void {
    this.#analysis.outdated.abort();
    if (this.#language) this.run("forgetDocument", this.#key).catch(() => {});
  }

  indexOf(position: Position): number {
    return this.#text.offsetAt(position);
  }

  rangeOf({ start, end }: Span): Range {
    return { start: this.#text.positionAt(start), end: this.#text.positionAt(end) };
  }

  diagnosticOf({ start, end, ...remark }: Finding): Diagnostic {
    return { ...remark, range: this.rangeOf({ start, end }) };
  }

  /** The current version, for a worker to parse. */
  snapshot(): Snapshot {
    const { text, file } = this;
    const { maxFileBytes } = this.#services.settings;
    if (!this.#language) throw new LoraxError("UnsupportedLanguage", `Unsupported language: ${this.uri}`);
    if (text.length > maxFileBytes) throw tooLarge(file, text.length, maxFileBytes);
    return { key: this.#key, language: this.#language.id, file, text };
  }

  /** Runs a task at the worker that has its tree, if one does. */
  run<Name extends TaskName>(task: Name, input: TaskInput<Name>, signal?: AbortSignal): Promise<TaskOutput<Name>> {
    return this.#services.pool.run(task, input, { signal, affinity: this.#key });
  }

  /** Does work for the current version. An edit stops it with an `OutdatedError`. */
  async whileCurrent<Result>(signal: AbortSignal, work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    const outdated = this.#analysis.outdated.signal;
    return work(AbortSignal.any([signal, outdated])).finally(() => {
      if (signal.aborted) throw cancelledError();
      if (outdated.aborted) throw new OutdatedError(this.uri);
    });
  }

  /** The definitions of the version that is current at the call. */
  async definitions(signal: AbortSignal): Promise<Definition[]> {
    const analysis = this.#analysis;
    analysis.definitions ??= this.#language ? await this.run("outlineDocument", this.snapshot(), signal) : [];
    return analysis.definitions;
  }

  async folds(signal: AbortSignal): Promise<Fold[]> {
    const analysis = this.#analysis;
    analysis.folds ??= this.#language ? await this.run("foldDocument", this.snapshot(), signal) : [];
    return analysis.folds;
  }
}
