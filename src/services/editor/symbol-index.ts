import { join, relative } from "node:path";
import { pathToFileURL } from "node:url";
import { LoraxError } from "../../core/errors.ts";
import { toSegments } from "../../core/facts/segments.ts";
import { findDocuments } from "../index/find-documents.ts";
import type { Document as Indexed } from "../index/model.ts";
import { type SymbolSearch, searchSymbols } from "../index/search-symbols.ts";
import type { Services } from "../services.ts";
import { type Document, OutdatedError } from "./document.ts";
import type { Documents, Locate } from "./documents.ts";
import type { LocatedSymbol } from "./model.ts";
import { realPathOf } from "./uris.ts";

/** `file` is an overlay's URI, or a file's path. */
export type Searchable = Pick<Indexed, "file" | "language" | "segments">;

/** The definitions that one client sees: those of its overlays, and of the other files in its folders. */
export class SymbolIndex {
  /** Absolute paths, as the client spells them. A folder is loaded by the first search that needs it. */
  folders: readonly string[] = [];
  readonly #services: Services;
  readonly #documents: Documents;
  readonly #locate: Locate;

  constructor(services: Services, documents: Documents, locate: Locate) {
    this.#services = services;
    this.#documents = documents;
    this.#locate = locate;
  }

  async everything(signal: AbortSignal): Promise<Searchable[]> {
    const files = new Map<string, Searchable>();
    for (const folder of this.folders) {
      const real = realPathOf(folder);
      const found = await findDocuments(this.#services, [real], { signal, locate: this.#locate }).catch(
        noneUnlessCancelled,
      );
      for (const document of found) {
        const file = real === folder ? document.file : join(folder, relative(real, document.file));
        if (!files.has(document.file)) files.set(document.file, { ...document, file });
      }
    }
    for (const path of this.#documents.hiddenPaths) files.delete(path);
    const overlays = await Promise.all(this.#documents.overlays.map((overlay) => this.#latest(overlay, signal)));
    return [...overlays.flat(), ...files.values()];
  }

  /** One document's definitions. */
  only(document: Document, signal: AbortSignal): Promise<Searchable[]> {
    return document.whileCurrent(signal, async (signal) => {
      const definitions = await document.definitions(signal);
      const segments = toSegments(definitions).map((segment, index) => ({
        ...segment,
        namePosition: definitions[index]?.namePosition ?? { row: 0, column: 0 },
      }));
      return [{ file: document.uri, language: document.language?.id, segments }];
    });
  }

  /** Best first. */
  async search(among: Searchable[], search: SymbolSearch, signal: AbortSignal): Promise<LocatedSymbol[]> {
    const { symbols } = await searchSymbols(among, search, signal);
    return symbols.map(({ file, language, type, name, parent, signature, namePosition: { row, column } }) => {
      const uri = /^[a-z][\w+.-]+:/i.test(file) || this.#documents.overlay(file) ? file : pathToFileURL(file).href;
      const nameRange = {
        start: { line: row, character: column },
        end: { line: row, character: column + name.length },
      };
      return { uri, language, type, name, parent, signature, nameRange };
    });
  }

  async #latest(overlay: Document, signal: AbortSignal): Promise<Searchable[]> {
    while (this.#documents.overlay(overlay.uri) === overlay) {
      try {
        return await this.only(overlay, signal);
      } catch (error) {
        if (!(error instanceof OutdatedError)) return noneUnlessCancelled(error);
      }
    }
    return [];
  }
}

/** A folder that is gone, or a document that cannot be parsed, does not stop a search of the rest. */
function noneUnlessCancelled(thrown: unknown): never[] {
  if (LoraxError.from(thrown).code === "Cancelled") throw thrown;
  return [];
}
