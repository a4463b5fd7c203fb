import { LRUCache } from "lru-cache";
import type { Budget } from "../../../core/budget.ts";
import type { Grammar } from "../../../core/language/grammar.ts";
import { DefinitionIndex } from "../../../core/search/query/definition-index.ts";
import { DocumentTree } from "../../../core/syntax/editing/document-tree.ts";
import { type ParsedSource, parseSource, type Source } from "../../../core/syntax/parse.ts";

/** Measured: the heap that a tree takes for each visible node, with the hidden ones around it. */
const bytesPerNode = 95;

/** A tree, and whatever must be freed with it. */
interface Owned {
  parsed: ParsedSource;
  bytes: number;
  delete(): void;
}

interface Slot {
  owned: Owned;
  sweep?: number | undefined;
}

/** One version of an open document. It carries the whole text, so that any worker can take it. */
export interface DocumentVersion extends Source {
  /** The same for each version of one document. */
  key: string;
}

/** A worker's syntax trees, of files and of open documents. One is used only for the very same text. */
export class TreeCache {
  readonly #maxBytes: number;
  readonly #slots: LRUCache<string, Slot>;
  /** The document that is being edited stays even if it does not fit, since each key would else cost a full parse. */
  #oversized: { key: string; tree: DocumentTree } | undefined;

  constructor(maxBytes: number) {
    this.#maxBytes = maxBytes;
    this.#slots = new LRUCache({
      maxSize: Math.max(1, maxBytes),
      noDisposeOnSet: true,
      dispose: ({ owned }) => owned.delete(),
    });
  }

  /**
   * Lends the source's tree to `use`, which must not keep it. The trees of one `sweep` do not push each other
   * out: if they are too many, the next sweep would otherwise find none of them.
   */
  with<Result>(
    grammar: Grammar,
    source: Source & { sweep?: number | undefined },
    budget: Budget,
    use: (parsed: ParsedSource) => Result,
  ): Result {
    const { sweep } = source;
    const key = `${grammar.manifest.id} ${source.file}`;
    let owned = this.#slots.get(key)?.owned;
    if (owned?.parsed.text !== source.text) {
      this.#slots.delete(key);
      const parsed = parseSource(grammar, source, budget);
      const bytes = 1000 + parsed.tree.rootNode.descendantCount * bytesPerNode + source.text.length * 3;
      owned = { parsed, bytes, delete: () => parsed.tree.delete() };
    }
    try {
      return use(owned.parsed);
    } finally {
      // Only now is it known what the search has hung on the tree.
      const size = owned.bytes + DefinitionIndex.bytesOf(owned.parsed.tree);
      if (size <= this.#maxBytes && (this.#slots.has(key) || this.#admits(size, sweep)))
        this.#slots.set(key, { owned, sweep }, { size });
      else if (!this.#slots.delete(key)) owned.delete();
    }
  }

  /** A document's tree, valid until the task ends. It is the one that a fresh parse gives, unless `quick`. */
  ofDocument(grammar: Grammar, version: DocumentVersion, budget: Budget, quick = false): DocumentTree {
    const { key, file, text } = version;
    const known = this.#oversized?.key === key ? this.#oversized.tree : this.#slots.get(key)?.owned;
    const isOfIt = known instanceof DocumentTree && known.parsed.grammar === grammar && known.file === file;
    const previous = isOfIt ? known : undefined;
    const tree =
      previous?.parsed.text === text
        ? previous
        : this.#keep(key, DocumentTree.parse(grammar, version, budget, previous));
    return tree.provisional && !quick ? this.#keep(key, DocumentTree.parse(grammar, version, budget)) : tree;
  }

  forgetDocument(key: string): void {
    this.#slots.delete(key);
    if (this.#oversized?.key === key) this.#dropOversized();
  }

  #keep(key: string, tree: DocumentTree): DocumentTree {
    this.forgetDocument(key);
    const size = tree.bytes;
    if (size <= this.#maxBytes) this.#slots.set(key, { owned: tree }, { size });
    else {
      this.#dropOversized();
      this.#slots.clear();
      this.#oversized = { key, tree };
    }
    return tree;
  }

  #dropOversized(): void {
    this.#oversized?.tree.delete();
    this.#oversized = undefined;
  }

  #admits(size: number, sweep: number | undefined): boolean {
    if (sweep === undefined || this.#slots.calculatedSize + size <= this.#maxBytes) return true;
    const [oldest] = this.#slots.rvalues();
    return (oldest as Slot | undefined)?.sweep !== sweep;
  }
}
