import { pathToFileURL } from "node:url";
import { LoraxError } from "../../core/errors.ts";
import { parentName } from "../../core/facts/names.ts";
import type { Definition } from "../../core/facts/record.ts";
import { realPath } from "../../host/files.ts";
import { type FileOutline, heldOutlines } from "../index/outlines.ts";
import { rankDefinitions, type SymbolSearch } from "../index/symbols.ts";
import { workspacesOf } from "../index/workspaces.ts";
import type { Services } from "../services.ts";
import type { Roots } from "../sources/roots.ts";
import { type Document, OutdatedError } from "./document.ts";
import type { Documents } from "./documents.ts";
import { type Declaration, declarationOf } from "./model.ts";

/** The definitions that one client sees: those of its overlays, which go by their URIs, and of the other files in its folders. */
export class SymbolIndex {
  /** Absolute paths, as the client spells them. A folder is loaded by the first search that needs it. */
  folders: readonly string[] = [];
  readonly #services: Services;
  readonly #documents: Documents;
  readonly #roots: Roots | undefined;

  constructor(services: Services, documents: Documents, roots: Roots | undefined) {
    this.#services = services;
    this.#documents = documents;
    this.#roots = roots;
  }

  async everything(signal: AbortSignal): Promise<FileOutline[]> {
    const context = { services: this.#services, signal, roots: this.#roots };
    const read = (): Promise<FileOutline[]> =>
      workspacesOf(this.#services).read({ paths: this.folders }, context, (list) => heldOutlines(list, context));
    const files = this.folders.length > 0 ? await read().catch(noneUnlessCancelled) : [];
    const hidden = this.#documents.hiddenPaths;
    const overlays = await Promise.all(this.#documents.overlays.map((overlay) => this.#latest(overlay, signal)));
    return [...overlays.flat(), ...files.filter(({ path = "" }) => !hidden.has(path))];
  }

  /** One document's definitions. */
  only(document: Document, signal: AbortSignal): Promise<FileOutline[]> {
    return document.whileCurrent(signal, async (signal) => [
      { file: document.uri, language: document.language?.id ?? "", definitions: await document.definitions(signal) },
    ]);
  }

  /** Best first. */
  async search(among: FileOutline[], search: SymbolSearch, signal: AbortSignal): Promise<Declaration[]> {
    const { hits } = await rankDefinitions(among, { ...search, folders: this.folders.map(realPath) }, signal);
    return hits.map(({ outline: { file, path, language, definitions }, index }) => {
      const definition = definitions[index] as Definition;
      const uri = path === undefined ? file : pathToFileURL(file).href;
      return declarationOf(definition, { uri, language, parent: parentName(definition, definitions) });
    });
  }

  async #latest(overlay: Document, signal: AbortSignal): Promise<FileOutline[]> {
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

/** A folder that may not be read, or a document that cannot be parsed, does not stop a search of the rest. */
function noneUnlessCancelled(thrown: unknown): never[] {
  if (LoraxError.from(thrown).code === "Cancelled") throw thrown;
  return [];
}
