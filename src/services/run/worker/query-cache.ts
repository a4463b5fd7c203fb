import { LRUCache } from "lru-cache";
import { LoraxError } from "../../../core/errors.ts";
import type { Grammar } from "../../../core/language/grammar.ts";
import { type CompiledQuery, compileQuery } from "../../../core/search/query/compile-query.ts";

/** A worker's compiled queries. Refusals are kept too: a scan meets the same one for each file of a language. */
export class QueryCache {
  readonly #entries = new LRUCache<string, CompiledQuery | LoraxError>({
    max: 64,
    dispose: (entry) => {
      if (!(entry instanceof LoraxError)) entry.delete();
    },
  });

  /** The query stays valid until the task ends. Throws `InvalidQuery`. */
  get(grammar: Grammar, source: string): CompiledQuery {
    const key = `${grammar.manifest.id} ${source}`;
    let entry = this.#entries.get(key);
    if (!entry) {
      try {
        entry = compileQuery(grammar, source);
      } catch (error) {
        if (!(error instanceof LoraxError)) throw error;
        entry = error;
      }
      this.#entries.set(key, entry);
    }
    if (entry instanceof LoraxError) throw entry;
    return entry;
  }
}
