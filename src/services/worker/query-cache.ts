import { LRUCache } from "lru-cache";
import { LoraxError } from "../../core/errors.ts";
import type { Grammar } from "../../core/grammar.ts";
import { type CompiledQuery, compileQuery } from "../../core/query/compile-query.ts";
import { mayMatch } from "../../core/query/required-literals.ts";

export interface CachedQuery {
  compiled: CompiledQuery;
  /** False only for a text in which the query can have no match. */
  mayMatch(text: string): boolean;
}

/** A worker's compiled queries. Refusals are kept too: a scan meets the same one for each file of a language. */
export class QueryCache {
  readonly #entries = new LRUCache<string, CachedQuery | LoraxError>({
    max: 64,
    dispose: (entry) => {
      if (!(entry instanceof LoraxError)) entry.compiled.delete();
    },
  });

  /** The query stays valid until the task ends. Throws `InvalidQuery`. */
  get(grammar: Grammar, source: string): CachedQuery {
    const key = `${grammar.facts.id} ${source}`;
    let entry = this.#entries.get(key);
    if (!entry) {
      try {
        entry = { compiled: compileQuery(grammar, source), mayMatch: mayMatch(source) };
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
