import type { ParseResult, QueryResult, TreeResult } from "../../services/protocol/results.ts";
import { type Api, ApiError } from "./api.ts";
import { CapturesView } from "./captures-view.ts";
import { element } from "./dom.ts";
import type { Draft } from "./drafts.ts";
import { registerLanguageFeatures, showDiagnostics } from "./language-features.ts";
import { LspClient } from "./lsp-client.ts";
import { createEditor, editor, monacoLanguage, Uri } from "./monaco.ts";
import { StructureView } from "./structure-view.ts";

/** Long enough to skip most of the states between two keys. */
const settleMs = 80;

/** The two editors, and the panels that are kept up to date with them. */
export class Playground {
  readonly #api: Api;
  readonly #lsp: LspClient;
  readonly #source = createEditor(element("source"), "Source");
  readonly #query = createEditor(element("query"), "Query");
  readonly #structure = new StructureView(this.#source);
  readonly #captures = new CapturesView(this.#source, this.#query);
  readonly #anonymous = element<HTMLInputElement>("anonymous");
  readonly #refreshCaptures = latestOnly((signal) => this.#findCaptures(signal));
  readonly #refreshStructure = latestOnly((signal) => this.#findStructure(signal));
  #language = "";
  #generation = 0;

  constructor(api: Api, events: { edited(draft: Draft): void; connection(isOpen: boolean): void }) {
    this.#api = api;
    this.#lsp = new LspClient({
      token: () => api.token,
      diagnostics: showDiagnostics,
      connection: (isOpen) => {
        events.connection(isOpen);
        if (isOpen) this.#refresh();
      },
    });
    registerLanguageFeatures(this.#lsp);
    this.#anonymous.onchange = this.#refreshStructure;
    this.#source.onDidChangeModelContent(() => this.#refresh());
    this.#query.onDidChangeModelContent(this.#refreshCaptures);
    for (const each of [this.#source, this.#query]) each.onDidChangeModelContent(() => events.edited(this.draft));
  }

  get draft(): Draft {
    return { language: this.#language, source: this.#source.getValue(), query: this.#query.getValue() };
  }

  open({ language, source, query }: Draft): void {
    this.#language = language;
    // New names, so that a late diagnostic cannot be taken for the new text's.
    const folder = `playground:/${++this.#generation}`;
    this.#replaceModel(this.#source, source, language, `${folder}/source`);
    // The server takes a query's language from this folder.
    this.#replaceModel(this.#query, query, "query", `${folder}/queries/${language}/query.scm`);
    this.#refresh();
  }

  #replaceModel(shownIn: editor.ICodeEditor, text: string, language: string, uri: string): void {
    const old = shownIn.getModel();
    const model = editor.createModel(text, monacoLanguage(language), Uri.parse(uri));
    this.#lsp.open(model, language);
    shownIn.setModel(model);
    old?.dispose();
  }

  #refresh(): void {
    if (!this.#language) return;
    this.#refreshCaptures();
    this.#refreshStructure();
  }

  async #findCaptures(signal: AbortSignal): Promise<void> {
    const { draft } = this;
    if (!draft.query.trim()) return this.#captures.show({ queryResults: [] });
    try {
      const result = await this.#api.call<QueryResult>("query", draft, signal);
      if (!signal.aborted) this.#captures.show(result);
    } catch (error) {
      if (!signal.aborted) this.#captures.showProblem(describeFailure(error));
    }
  }

  async #findStructure(signal: AbortSignal): Promise<void> {
    const { language, source } = this.draft;
    // The captures' panel tells of the same failure.
    const ask = <Result>(operation: string, fields: object): Promise<Result | undefined> =>
      this.#api.call<Result>(operation, { language, source, ...fields }, signal).catch(() => undefined);
    const [tree, outline] = await Promise.all([
      ask<TreeResult>("tree", { anonymous: this.#anonymous.checked }),
      ask<ParseResult>("parse", { context: { includeContent: false } }),
    ]);
    if (!signal.aborted) this.#structure.show(tree?.nodes ?? [], outline?.segments ?? []);
  }
}

export function describeFailure(error: unknown): string {
  return error instanceof ApiError ? error.message : "The daemon does not answer.";
}

/** Gives a function that starts `work` shortly, and gives up the run before. */
function latestOnly(work: (signal: AbortSignal) => Promise<void>): () => void {
  let current: AbortController | undefined;
  return () => {
    current?.abort();
    current = new AbortController();
    const { signal } = current;
    setTimeout(() => signal.aborted || work(signal), settleMs);
  };
}
