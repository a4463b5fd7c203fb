import { join } from "node:path";
import { LoraxError } from "../../core/errors.ts";
import { contentDecides, languageOfName } from "../../core/language/detect.ts";
import { currentStamp, isMisnamed } from "../../host/files.ts";
import { toErrorObject } from "../protocol/error-object.ts";
import { inOrder } from "../run/in-order.ts";
import type { Services } from "../services.ts";
import type { Document } from "./model.ts";

interface Entry {
  /** Absent for a file that turned out to be in no language. */
  document: Document | undefined;
  stamp: string | undefined;
}

/** Few, so that other clients' requests do not queue behind a load. */
const filesAheadPerThread = 16;

export function mayBeDocument(file: string): boolean {
  return languageOfName(file) !== undefined || contentDecides(file);
}

export function unreadable(file: string, error: LoraxError): Document {
  const language = languageOfName(file)?.id;
  return {
    file,
    language,
    segments: [],
    diagnostics: [],
    diagnosticCount: 0,
    error: toErrorObject(error, "parse", file),
  };
}

/** The documents under one root, by their relative paths. A file is read again only if its stamp has changed. */
export class DocumentStore {
  readonly #root: string;
  readonly #services: Services;
  #entries = new Map<string, Entry>();

  constructor(root: string, services: Services) {
    this.#root = root;
    this.#services = services;
  }

  has(file: string): boolean {
    return this.#entries.has(file);
  }

  list(): Document[] {
    return [...this.#entries.values()].flatMap(({ document }) => document ?? []);
  }

  /** Holds exactly these files from now on, in this order. */
  async replace(files: readonly string[], signal: AbortSignal): Promise<void> {
    this.#entries = await this.#read(files, signal);
  }

  async update(files: readonly string[], signal: AbortSignal): Promise<void> {
    for (const [file, entry] of await this.#read(files, signal)) this.#entries.set(file, entry);
  }

  async #read(files: readonly string[], signal: AbortSignal): Promise<Map<string, Entry>> {
    const entries = new Map<string, Entry>();
    const take = (entry: Entry | LoraxError, file: string): void => {
      if (entry instanceof LoraxError) throw entry;
      entries.set(file, entry);
    };
    const ahead = filesAheadPerThread * this.#services.settings.threads;
    await inOrder(files, take, { signal, ahead, start: (stop) => (file) => this.#entryOf(file, stop) });
    return entries;
  }

  #entryOf(file: string, signal: AbortSignal): Entry | Promise<Entry> {
    const path = join(this.#root, file);
    const stamp = currentStamp(path);
    const known = this.#entries.get(file);
    if (stamp !== undefined && known?.stamp === stamp) return known;
    return this.#services.pool.run("indexFile", { file, path }, { signal }).catch((error: LoraxError) => {
      if (error.code === "Cancelled") throw error;
      const isGone = error.code === "FileNotFound" && !isMisnamed(file);
      const isNoDocument = isGone || error.code === "UnsupportedLanguage";
      return { document: isNoDocument ? undefined : unreadable(file, error), stamp };
    });
  }
}
