import { Language, Parser, Query } from "web-tree-sitter";
import type { LanguageHooks, LanguageManifest } from "./manifest.ts";

/** Gives the bytes of a file that the build made, such as `c.wasm`. */
export type ReadAsset = (name: string) => Uint8Array<ArrayBuffer>;

/** One loaded language. It lives as long as its thread. */
export class Grammar {
  readonly manifest: LanguageManifest;
  readonly hooks: LanguageHooks;
  readonly language: Language;
  readonly parser: Parser;
  readonly #readAsset: ReadAsset;
  #segmentRules: Query | undefined;
  #detailRules: Query | undefined;
  #referenceRules: Query | undefined;
  #errorRules: Query | undefined;

  constructor(
    manifest: LanguageManifest,
    hooks: LanguageHooks,
    readAsset: ReadAsset,
    parserModule: WebAssembly.Module,
  ) {
    this.manifest = manifest;
    this.hooks = hooks;
    this.#readAsset = readAsset;
    this.language = Language.loadSync(parserModule);
    this.parser = new Parser().setLanguage(this.language);
  }

  /** The language's `segments.scm`, compiled on first use. */
  get segmentRules(): Query {
    this.#segmentRules ??= new Query(this.language, this.readText("scm"));
    return this.#segmentRules;
  }

  /** The language's `references.scm`, compiled on first use. Only for one whose manifest `hasReferences`. */
  get referenceRules(): Query {
    this.#referenceRules ??= new Query(this.language, this.readText("references.scm"));
    return this.#referenceRules;
  }

  /** The language's `details.scm`, compiled on first use. */
  get detailRules(): Query {
    this.#detailRules ??= new Query(this.language, this.readText("details.scm"));
    return this.#detailRules;
  }

  /** The language's `errors.scm`, compiled on first use. */
  get errorRules(): Query {
    this.#errorRules ??= new Query(this.language, this.readText("errors.scm"));
    return this.#errorRules;
  }

  /** The text of this language's asset `<id>.<extension>`. */
  readText(extension: string): string {
    return new TextDecoder().decode(this.#readAsset(`${this.manifest.id}.${extension}`));
  }
}
