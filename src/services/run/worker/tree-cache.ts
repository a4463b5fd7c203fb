import { LRUCache } from "lru-cache";
import type { Budget } from "../../../core/budget.ts";
import type { Grammar } from "../../../core/language/grammar.ts";
import { DefinitionIndex } from "../../../core/search/query/definition-index.ts";
import { DocumentTree } from "../../../core/syntax/editing/document-tree.ts";
import {
  type Excerpt,
  type Focus,
  isPlain,
  type Origin,
  parseExcerpt,
  serves,
  wholeOrigin,
} from "../../../core/syntax/excerpt.ts";
import { type ParsedSource, parseSource, type Source } from "../../../core/syntax/parse.ts";

/** Measured: the heap that a tree takes for each visible node, with the hidden ones around it. */
const bytesPerNode = 95;

/** A tree, and whatever must be freed with it. */
interface Owned {
  parsed: ParsedSource;
  bytes: number;
  delete(): void;
  /** Set if the tree is an excerpt's, with the key of its focus. */
  excerpt?: Excerpt & { key: string };
  /** The key of a focus that gave no excerpt of this text. */
  isWholeFor?: string | undefined;
}

function own(parsed: ParsedSource, text = parsed.text): Owned {
  const bytes = 1000 + parsed.tree.rootNode.descendantCount * bytesPerNode + text.length * 3;
  return { parsed, bytes, delete: () => parsed.tree.delete() };
}

function keyOf(grammar: Grammar, { file }: Source): string {
  return `${grammar.manifest.id} ${file}`;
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
    const key = keyOf(grammar, source);
    let owned = this.#slots.get(key)?.owned;
    if (owned?.parsed.text !== source.text) {
      this.#slots.delete(key);
      owned = own(parseSource(grammar, source, budget));
    }
    return this.#lend(key, owned, source.sweep, use);
  }

  /**
   * Like `with`, but lends the tree of an excerpt where that serves the focus. A whole tree that is kept takes its place
   * only if it is plain, so the result never depends on what is kept.
   */
  withFocus<Result>(
    grammar: Grammar,
    source: Source & { sweep?: number | undefined },
    focus: Focus | undefined,
    budget: Budget,
    use: (parsed: ParsedSource, origin: Origin) => Result,
  ): Result {
    const key = keyOf(grammar, source);
    const whole = this.#slots.peek(key)?.owned;
    const isKnown = whole?.parsed.text === source.text && (whole.isWholeFor === focus?.key || isPlain(whole.parsed));
    const owned = focus && !isKnown ? this.#excerpt(`${key}\0`, grammar, source, focus, budget) : undefined;
    const excerpt = owned?.excerpt;
    if (focus && excerpt) {
      const isEnough = serves(excerpt, focus);
      const result = this.#lend(`${key}\0`, owned, source.sweep, (parsed) => isEnough && [use(parsed, excerpt.origin)]);
      if (result) return result[0] as Result;
    }
    const result = this.with(grammar, source, budget, (parsed) => use(parsed, wholeOrigin(parsed)));
    const kept = focus && !isKnown && !owned ? this.#slots.peek(key)?.owned : undefined;
    if (kept) kept.isWholeFor = focus?.key;
    return result;
  }

  /** Each file keeps its last excerpt, for someone who refines a query and keeps its literals. */
  #excerpt(key: string, grammar: Grammar, source: Source, focus: Focus, budget: Budget): Owned | undefined {
    const known = this.#slots.get(key)?.owned;
    if (known?.excerpt?.key === focus.key && known.excerpt.origin.text === source.text) return known;
    this.#slots.delete(key);
    const excerpt = parseExcerpt(grammar, source, focus.positionsIn(source.text), budget);
    return excerpt && { ...own(excerpt.parsed, source.text), excerpt: { ...excerpt, key: focus.key } };
  }

  #lend<Result>(key: string, owned: Owned, sweep: number | undefined, use: (parsed: ParsedSource) => Result): Result {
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
