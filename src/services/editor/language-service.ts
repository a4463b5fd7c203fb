import { isDeepStrictEqual } from "node:util";
import { LoraxError } from "../../core/errors.ts";
import { findLanguage } from "../../core/language/detect.ts";
import { unlessCancelled } from "../run/unless-cancelled.ts";
import type { Services } from "../services.ts";
import type { Roots } from "../sources/roots.ts";
import { Checker, type Round } from "./checker.ts";
import type { Change, Document, DocumentItem } from "./document.ts";
import { Documents } from "./documents.ts";
import { Linter } from "./linter.ts";
import type { Diagnostic, Report } from "./model.ts";
import { Navigation } from "./navigation.ts";
import { Queries } from "./queries.ts";
import { SampleWatch } from "./sample-watch.ts";
import { SavedFindings } from "./saved-findings.ts";
import { SymbolIndex } from "./symbol-index.ts";
import { isSameDocument, pathOfUri } from "./uris.ts";

export interface LanguageServiceOptions {
  /** Confines the files that the client can have read. Without it, the client is the process's own user. */
  roots?: Roots;
  /** Gets each open document's current diagnostics, and the findings of rules in other files. */
  publish(uri: string, version: number | undefined, diagnostics: Diagnostic[]): void;
  /** Hears of a fault that belongs to no document. */
  complain(message: string): void;
}

/** One client's overlays, kept checked. Its parts answer questions about them. Whoever creates it closes it. */
export class LanguageService {
  readonly documents: Documents;
  readonly symbols: SymbolIndex;
  readonly navigation: Navigation;
  readonly queries: Queries;
  readonly #options: LanguageServiceOptions;
  readonly #linter: Linter;
  readonly #saved: SavedFindings;
  readonly #checkers = new Map<Document, Checker>();
  readonly #samplesOnDisk = new SampleWatch<Document>((query) => this.#checkers.get(query)?.refresh());

  constructor(services: Services, options: LanguageServiceOptions) {
    this.#options = options;
    this.documents = new Documents(services, options.roots);
    this.symbols = new SymbolIndex(services, this.documents, options.roots);
    this.navigation = new Navigation(services, this.documents, this.symbols, options.roots);
    this.queries = new Queries(services, this.documents);
    this.#linter = new Linter({ services, roots: options.roots }, options.complain);
    this.#saved = new SavedFindings(
      this.documents,
      (signal) => this.#linter.inFolders(this.symbols.folders, signal),
      (uri, diagnostics) => options.publish(uri, undefined, diagnostics),
    );
  }

  /** Sets the rule files and folders. Without any, the nearest `sgconfig.yml` counts. */
  setRules(rules: readonly string[]): void {
    if (isDeepStrictEqual(rules, this.#linter.rules)) return;
    this.#linter.rules = rules;
    this.lint();
  }

  /** Runs the rules again on all the folders. `saved` is the one document that has changed, if that is known. */
  lint(saved?: string): void {
    if (saved === undefined || /\.ya?ml$/i.test(saved))
      for (const checker of this.#checkers.values()) checker.refresh();
    void this.#saved.refresh();
  }

  /** Sets where to search. Under roots, a client can only narrow the search, and by default gets all of them. */
  setFolders(folders: readonly string[]): void {
    const { roots } = this.#options;
    const allowed = roots ? folders.filter((folder) => isAllowed(roots, folder)) : folders;
    this.symbols.folders = allowed.length > 0 ? allowed : (roots?.folders ?? []);
  }

  /** Sets the language of the queries that name none. Throws `UnsupportedLanguage`. */
  setQueryLanguage(name: string | undefined): void {
    const language = name ? findLanguage(name) : undefined;
    if (language === this.queries.defaultLanguage) return;
    this.queries.defaultLanguage = language;
    for (const [document, checker] of this.#checkers) if (document.isQuery) checker.refresh();
  }

  open(item: DocumentItem): void {
    this.close(item.uri);
    const document = this.documents.open(item);
    this.#saved.handOver(item.uri);
    const publish = (diagnostics: Diagnostic[]): void => this.#options.publish(item.uri, document.version, diagnostics);
    const checker = new Checker((round) => this.#check(document, round), publish);
    this.#checkers.set(document, checker);
    checker.refresh();
    this.#sampleChanged(item.uri);
  }

  /** A change to a document that is not open, or with an older version than it has, is dropped. */
  change(uri: string, version: number, changes: Change[]): void {
    const document = this.documents.overlay(uri);
    if (!document || version < document.version) return;
    try {
      this.documents.change(document, changes, version);
    } catch (error) {
      this.close(uri);
      throw error;
    }
    this.#checkers.get(document)?.refresh();
    this.#sampleChanged(uri);
  }

  close(uri: string): void {
    const document = this.documents.overlay(uri);
    if (!document) return;
    this.#checkers.get(document)?.close();
    this.#checkers.delete(document);
    this.#samplesOnDisk.set(document, undefined);
    this.documents.close(document);
    this.#options.publish(uri, undefined, []);
    this.#sampleChanged(uri);
    void this.#saved.refresh();
  }

  closeAll(): void {
    for (const [document, checker] of this.#checkers) {
      checker.close();
      this.#samplesOnDisk.set(document, undefined);
    }
    this.#checkers.clear();
    this.#saved.stop();
    this.documents.closeAll();
  }

  /** An open document's report, once it is current. */
  async report(document: Document, signal: AbortSignal): Promise<Report | undefined> {
    const checker = this.#checkers.get(document);
    return checker && unlessCancelled(checker.report(), signal);
  }

  /** Puts an open query in runtime mode, or without a sample in design mode. A failure leaves its mode as it was. */
  async setMode(uri: string, sampleUri: string | undefined, signal: AbortSignal): Promise<Report | undefined> {
    const query = this.documents.overlay(uri);
    if (!query?.isQuery) throw new LoraxError("InvalidRequest", `Not an open query: ${uri.slice(0, 200)}`);
    const sample = sampleUri === undefined ? undefined : await this.documents.find(sampleUri, signal);
    // It throws if the sample cannot be parsed.
    sample?.snapshot();
    this.queries.setSample(query, sample);
    const path = sample && this.#checkers.has(query) ? pathOfUri(sample.uri) : undefined;
    const { roots } = this.#options;
    this.#samplesOnDisk.set(query, path && (!roots || isAllowed(roots, path)) ? path : undefined);
    this.#checkers.get(query)?.refresh();
    return this.report(query, signal);
  }

  /** Runs again the queries that have this document as their sample. */
  #sampleChanged(uri: string): void {
    for (const [document, checker] of this.#checkers) {
      const sample = this.queries.sampleOf(document);
      if (sample !== undefined && isSameDocument(sample, uri)) checker.refresh();
    }
  }

  async #check(document: Document, { quick, outdated, closed }: Round): Promise<Report> {
    if (!document.language) return { diagnostics: [] };
    if (document.isQuery) return this.queries.check(document, outdated);
    // A quick parse goes on past the next edit, or a long one would never end while the user types.
    const input = { ...document.snapshot(), quick };
    const { findings, provisional } = await document.run("checkDocument", input, quick ? closed : outdated);
    const errors = findings.map((finding) => document.diagnosticOf(finding));
    const ofRules = outdated.aborted ? [] : await this.#linter.inDocument(document, this.symbols.folders, outdated);
    return { diagnostics: [...errors, ...ofRules], provisional };
  }
}

function isAllowed(roots: Roots, path: string): boolean {
  try {
    roots.locate(path);
    return true;
  } catch {
    return false;
  }
}
