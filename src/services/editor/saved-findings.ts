import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";
import { realPath } from "../../host/files.ts";
import type { Documents } from "./documents.ts";
import type { Diagnostic } from "./model.ts";
import { isSameDocument } from "./uris.ts";

type Found = Map<string, Diagnostic[]>;

/** Keeps the diagnostics of the files that are not open published. An open document has a `Checker`. */
export class SavedFindings {
  readonly #documents: Documents;
  readonly #find: (signal: AbortSignal) => Promise<Found>;
  readonly #publish: (uri: string, diagnostics: Diagnostic[]) => void;
  #published: Found = new Map();
  #running = new AbortController();

  constructor(
    documents: Documents,
    find: (signal: AbortSignal) => Promise<Found>,
    publish: (uri: string, diagnostics: Diagnostic[]) => void,
  ) {
    this.#documents = documents;
    this.#find = find;
    this.#publish = publish;
  }

  /** Says that files or rules may have changed. Those that have not are not read again. */
  async refresh(): Promise<void> {
    this.stop();
    this.#running = new AbortController();
    const { signal } = this.#running;
    const found = await this.#find(signal).catch((): Found => new Map());
    if (signal.aborted) return;
    const open = this.#documents.hiddenPaths;
    const now: Found = new Map([...found].filter(([file]) => !open.has(realPath(file))));
    for (const file of new Set([...this.#published.keys(), ...now.keys()])) {
      if (!isDeepStrictEqual(now.get(file), this.#published.get(file)))
        this.#publish(pathToFileURL(file).href, now.get(file) ?? []);
    }
    this.#published = now;
  }

  /** Leaves a file that has just been opened to its document, whose diagnostics replace those under the same URI. */
  handOver(uri: string): void {
    for (const file of this.#published.keys()) {
      const own = pathToFileURL(file).href;
      if (isSameDocument(own, uri) && this.#published.delete(file) && own !== uri) this.#publish(own, []);
    }
  }

  stop(): void {
    this.#running.abort();
  }
}
