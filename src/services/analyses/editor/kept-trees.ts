import { DocumentTree } from "../../../core/syntax/editing/document-tree.ts";
import type { Source } from "../../../core/syntax/parse.ts";
import { mebibyte } from "../../settings.ts";
import type { TaskContext } from "../task.ts";

/** One version of a document. It carries the whole text, so that any worker can take it. */
export interface Snapshot extends Source {
  /** The same for each version of one open document. */
  key: string;
  language: string;
}

const maxBytes = 96 * mebibyte;

/** This worker's trees of open documents, least recently used first. */
const kept = new Map<string, { tree: DocumentTree; bytes: number }>();
let keptBytes = 0;

/** A snapshot's tree, valid until the task ends. It is the one that a fresh parse gives, unless `quick`. */
export function treeOf(snapshot: Snapshot, { engine, budget }: TaskContext, quick = false): DocumentTree {
  const grammar = engine.grammar(snapshot.language);
  const known = kept.get(snapshot.key)?.tree;
  const previous = known?.parsed.grammar === grammar && known.file === snapshot.file ? known : undefined;
  let tree = previous?.parsed.text === snapshot.text ? previous : undefined;
  tree ??= keep(snapshot.key, DocumentTree.parse(grammar, snapshot, budget, previous));
  if (tree.provisional && !quick) tree = DocumentTree.parse(grammar, snapshot, budget);
  return keep(snapshot.key, tree);
}

export function forgetTree(key: string): void {
  take(key)?.delete();
}

/** The newest tree stays even if it is over the limit alone, since each edit would else cost a full parse. */
function keep(key: string, tree: DocumentTree): DocumentTree {
  const replaced = take(key);
  if (replaced !== tree) replaced?.delete();
  const { bytes } = tree;
  for (const oldest of kept.keys()) {
    if (keptBytes + bytes <= maxBytes) break;
    forgetTree(oldest);
  }
  kept.set(key, { tree, bytes });
  keptBytes += bytes;
  return tree;
}

function take(key: string): DocumentTree | undefined {
  const entry = kept.get(key);
  kept.delete(key);
  keptBytes -= entry?.bytes ?? 0;
  return entry?.tree;
}
