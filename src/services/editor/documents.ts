import { LoraxError } from "../../core/errors.ts";
import { realPath } from "../../host/files.ts";
import type { Services } from "../services.ts";
import { mebibyte } from "../settings.ts";
import type { Roots } from "../sources/roots.ts";
import { type Change, Document, type DocumentItem } from "./document.ts";
import { pathOfUri } from "./uris.ts";

const maxOverlays = 10_000;
let keyCount = 0;

/** One client's documents: its overlays, and behind them the files on disk. */
export class Documents {
  readonly #services: Services;
  /** Without them, any file may be read. */
  readonly #roots: Roots | undefined;
  readonly #overlays = new Map<string, { document: Document; realPath: string | undefined }>();
  /** Files from disk share one tree, so that a query's sample is not parsed for each key that is typed. */
  readonly #diskKey = `document ${++keyCount}`;
  #lastRead: Document | undefined;
  #characters = 0;

  constructor(services: Services, roots: Roots | undefined) {
    this.#services = services;
    this.#roots = roots;
  }

  get overlays(): Document[] {
    return [...this.#overlays.values()].map(({ document }) => document);
  }

  /** The files that overlays hide. */
  get hiddenPaths(): Set<string> {
    return new Set([...this.#overlays.values()].flatMap(({ realPath }) => realPath ?? []));
  }

  overlay(uri: string): Document | undefined {
    return this.#overlays.get(uri)?.document;
  }

  open(item: DocumentItem): Document {
    this.#requireRoom(item.uri, item.text.length, 1);
    const document = new Document(item, `document ${++keyCount}`, this.#services);
    const path = pathOfUri(item.uri);
    this.#overlays.set(item.uri, { document, realPath: path && realPath(path) });
    this.#characters += item.text.length;
    return document;
  }

  /** Throws `Busy` if the documents have grown too large. The caller must then close this one. */
  change(document: Document, changes: Change[], version: number): void {
    const before = document.text.length;
    document.change(changes, version);
    this.#characters += document.text.length - before;
    this.#requireRoom(document.uri, 0, 0);
  }

  close(document: Document): void {
    this.#overlays.delete(document.uri);
    this.#characters -= document.text.length;
    document.close();
  }

  closeAll(): void {
    for (const document of this.overlays) this.close(document);
    this.#lastRead?.close();
  }

  /** The overlay for a URI, however either spells the file, or else the file as it is now. */
  async find(uri: string, signal: AbortSignal): Promise<Document> {
    const exact = this.overlay(uri);
    if (exact) return exact;
    const file = pathOfUri(uri);
    if (file === undefined) {
      throw new LoraxError("NotFound", `Not an open document, nor a file: URI: ${uri.slice(0, 200)}`);
    }
    const path = this.#roots?.locate(file) ?? file;
    const real = realPath(path);
    const overlay = [...this.#overlays.values()].find((open) => open.realPath === real);
    if (overlay) return overlay.document;
    const { text, language } = await this.#services.pool.run("readDocument", { file, path }, { signal });
    const item = { uri, languageId: language, version: 0, text };
    this.#lastRead = new Document(item, this.#diskKey, this.#services);
    return this.#lastRead;
  }

  #requireRoom(uri: string, characters: number, count: number): void {
    const maxCharacters = Math.max(256 * mebibyte, 4 * this.#services.settings.maxFileBytes);
    if (this.#overlays.size + count <= maxOverlays && this.#characters + characters <= maxCharacters) return;
    const limit = `${maxOverlays} open documents with ${maxCharacters} characters`;
    throw new LoraxError("Busy", `Cannot keep ${uri.slice(0, 200)}: the limit is ${limit}`, { hint: "Close some." });
  }
}
