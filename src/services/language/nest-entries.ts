import type { Entry } from "../../core/segments/outline.ts";
import type { Document } from "./document.ts";
import type { OutlineNode } from "./model.ts";

/** Clients read an outline recursively. Deeper definitions are listed at this depth. */
const maxDepth = 40;

/** A document's definitions, each inside the one whose span holds it. */
export function nestEntries(document: Document, entries: readonly Entry[]): OutlineNode[] {
  const top: OutlineNode[] = [];
  const around: { entry: Entry; node: OutlineNode }[] = [];
  for (const entry of entries) {
    const { type, name, signature, parent, start, end, nameSpan } = entry;
    for (let last = around.at(-1); last && !holds(last.entry, entry); last = around.at(-1)) around.pop();
    const nameIsInside = start <= nameSpan.start && nameSpan.end <= end;
    const nameRange = document.rangeOf(nameIsInside ? nameSpan : { start, end: start });
    const node = { type, name, signature, parent, range: document.rangeOf(entry), nameRange, children: [] };
    (around.at(-1)?.node.children ?? top).push(node);
    if (around.length < maxDepth - 1) around.push({ entry, node });
  }
  return top;
}

/** The names that one statement defines share its span, and are siblings. */
function holds(outer: Entry, inner: Entry): boolean {
  return inner.end <= outer.end && (inner.start > outer.start || inner.end < outer.end);
}
