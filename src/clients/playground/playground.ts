import type { ParseResult, QueryResult, TreeResult } from "../../services/protocol/results.ts";
import { type Api, describeFailure } from "./api.ts";
import { CapturesView } from "./captures-view.ts";
import { requestOf } from "./copy-as.ts";
import { element } from "./dom.ts";
import type { Draft, Mode } from "./drafts.ts";
import { registerLanguageFeatures, showDiagnostics } from "./language-features.ts";
import { LspClient } from "./lsp-client.ts";
import { MatchesView, type SearchResult } from "./matches-view.ts";
import { createEditor, editor, monacoLanguage, Uri } from "./monaco.ts";
import { setTrouble } from "./notices.ts";
import { StructureView } from "./structure-view.ts";
import type { Token } from "./token.ts";

/** Long enough to skip most of the states between two keys. */
const settleMs = 80;

const parts = ["source", "query", "pattern", "rewrite"] as const;

/** The editors, and the panels that are kept up to date with them. */
export class Playground {
  readonly #api: Api;
  readonly #lsp: LspClient;
  readonly #editors = {
    source: createEditor(element("source"), "Source"),
    query: createEditor(element("query"), "Query"),
    pattern: createEditor(element("pattern"), "Pattern"),
    rewrite: createEditor(element("rewrite"), "Rewrite"),
  };
  readonly #structure = new StructureView(this.#editors.source);
  readonly #captures = new CapturesView(this.#editors.source, this.#editors.query);
  readonly #matches = new MatchesView(this.#editors.source);
  readonly #anonymous = element<HTMLInputElement>("anonymous");
  readonly #refreshResults = latestOnly((signal) => this.#findResults(signal));
  readonly #refreshStructure = latestOnly((signal) => this.#findStructure(signal));
  #language = "";
  #mode: Mode = "query";
  #generation = 0;

  constructor(api: Api, token: Token, onEdit: (draft: Draft) => void) {
    this.#api = api;
    this.#lsp = new LspClient(token, {
      diagnostics: showDiagnostics,
      connection: (isOpen) => {
        setTrouble("connection", !isOpen);
        if (isOpen) this.#refresh();
      },
    });
    registerLanguageFeatures(this.#lsp);
    this.#anonymous.onchange = this.#refreshStructure;
    this.#editors.source.onDidChangeModelContent(this.#refreshStructure);
    for (const part of parts) {
      this.#editors[part].onDidChangeModelContent(() => {
        this.#refreshResults();
        onEdit(this.draft);
      });
    }
  }

  get draft(): Draft {
    const texts = Object.fromEntries(parts.map((part) => [part, this.#editors[part].getValue()]));
    return { language: this.#language, ...texts } as Draft;
  }

  setMode(mode: Mode): void {
    this.#mode = mode;
    element("panels").dataset.mode = mode;
    this.#captures.showProblem("");
    this.#matches.showProblem("");
    if (this.#language) this.#refreshResults();
  }

  open(draft: Draft): void {
    const { language } = draft;
    this.#language = language;
    this.#captures.unhideAll();
    // New names, so that a late diagnostic cannot be taken for the new text's.
    const folder = `playground:/${++this.#generation}`;
    for (const part of parts) {
      // The server takes a query's language from its folder.
      const [id, name] = part === "query" ? ["query", `queries/${language}/query.scm`] : [language, part];
      const old = this.#editors[part].getModel();
      const model = editor.createModel(draft[part], monacoLanguage(id), Uri.parse(`${folder}/${name}`));
      // To the server, a metavariable would be a syntax error.
      if (part === "source" || part === "query") this.#lsp.open(model, id);
      this.#editors[part].setModel(model);
      old?.dispose();
    }
    this.#refresh();
  }

  /** Puts in other texts of the same language, as edits that can be undone. Tells whether any differed. */
  replace(draft: Draft): boolean {
    const changed = parts.filter((part) => this.#editors[part].getValue() !== draft[part]);
    for (const part of changed) {
      const model = this.#editors[part].getModel() as editor.ITextModel;
      model.pushStackElement();
      model.pushEditOperations(null, [{ range: model.getFullModelRange(), text: draft[part] }], () => null);
      model.pushStackElement();
    }
    this.#captures.unhideAll();
    this.#refreshResults();
    return changed.length > 0;
  }

  #refresh(): void {
    if (!this.#language) return;
    this.#refreshResults();
    this.#refreshStructure();
  }

  async #findResults(signal: AbortSignal): Promise<void> {
    const { draft } = this;
    const view = this.#mode === "query" ? this.#captures : this.#matches;
    if (!draft[this.#mode].trim()) return view.showNothing();
    const { command, ...fields } = requestOf(draft, this.#mode);
    try {
      const result = await this.#api.call<QueryResult & SearchResult>(command, fields, signal);
      if (!signal.aborted) view.show(result);
    } catch (error) {
      if (!signal.aborted) view.showProblem(describeFailure(error));
    }
  }

  async #findStructure(signal: AbortSignal): Promise<void> {
    const { language, source } = this.draft;
    // The panel of results tells of the same failure.
    const ask = <Result>(operation: string, fields: object): Promise<Result | undefined> =>
      this.#api.call<Result>(operation, { language, source, ...fields }, signal).catch(() => undefined);
    const [tree, outline] = await Promise.all([
      ask<TreeResult>("tree", { anonymous: this.#anonymous.checked }),
      ask<ParseResult>("parse", { context: { includeContent: false } }),
    ]);
    if (!signal.aborted) this.#structure.show(tree?.nodes ?? [], outline?.segments ?? []);
  }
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
