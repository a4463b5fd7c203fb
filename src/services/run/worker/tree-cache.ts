import { LRUCache } from "lru-cache";
import type { Budget } from "../../../core/budget.ts";
import type { Grammar } from "../../../core/language/grammar.ts";
import { type ParsedSource, parseSource, type Source } from "../../../core/syntax/parse.ts";

/** Measured: the heap that a tree takes for each visible node, with the hidden ones around it. */
const bytesPerNode = 95;

/** A worker's syntax trees. One is used again only for the very same text, so it cannot be stale. */
export class TreeCache {
  readonly #maxBytes: number;
  readonly #trees: LRUCache<string, ParsedSource>;
  readonly #sweeps = new WeakMap<ParsedSource, string | undefined>();

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
    this.#trees = new LRUCache({ maxSize: Math.max(1, maxBytes), dispose: ({ tree }) => tree.delete() });
  }

  /**
   * Lends the source's tree to `use`, which must not keep it. The trees of one `sweep` do not push each other
   * out: if they are too many, the next sweep would otherwise find none of them.
   */
  with<Result>(
    grammar: Grammar,
    source: Source,
    budget: Budget,
    use: (parsed: ParsedSource) => Result,
    sweep?: string,
  ): Result {
    const key = `${grammar.manifest.id} ${source.file}`;
    const cached = this.#trees.get(key);
    if (cached?.text === source.text) {
      this.#sweeps.set(cached, sweep);
      return use(cached);
    }
    this.#trees.delete(key);
    const parsed = parseSource(grammar, source, budget);
    const size = 1000 + parsed.tree.rootNode.descendantCount * bytesPerNode + source.text.length * 3;
    if (this.#admits(size, sweep)) {
      this.#sweeps.set(parsed, sweep);
      this.#trees.set(key, parsed, { size });
      return use(parsed);
    }
    try {
      return use(parsed);
    } finally {
      parsed.tree.delete();
    }
  }

  #admits(size: number, sweep: string | undefined): boolean {
    if (this.#trees.calculatedSize + size <= this.#maxBytes) return true;
    const [oldest] = this.#trees.rvalues();
    return size <= this.#maxBytes && (sweep === undefined || !oldest || this.#sweeps.get(oldest) !== sweep);
  }
}
