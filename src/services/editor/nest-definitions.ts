import { parentName } from "../../core/facts/names.ts";
import type { Definition } from "../../core/facts/record.ts";
import type { Document } from "./document.ts";
import type { OutlineNode } from "./model.ts";

/** Clients read an outline recursively. Deeper definitions are listed at this depth. */
const maxDepth = 40;

/** A document's definitions, each inside the one whose span holds it. */
export function nestDefinitions(document: Document, definitions: readonly Definition[]): OutlineNode[] {
  const top: OutlineNode[] = [];
  const around: { definition: Definition; node: OutlineNode }[] = [];
  for (const definition of definitions) {
    const { type, name, signature, start, end, nameSpan } = definition;
    const parent = parentName(definition, definitions);
    for (let last = around.at(-1); last && !holds(last.definition, definition); last = around.at(-1)) around.pop();
    const nameIsInside = start <= nameSpan.start && nameSpan.end <= end;
    const nameRange = document.rangeOf(nameIsInside ? nameSpan : { start, end: start });
    const node = { type, name, signature, parent, range: document.rangeOf(definition), nameRange, children: [] };
    (around.at(-1)?.node.children ?? top).push(node);
    if (around.length < maxDepth - 1) around.push({ definition, node });
  }
  return top;
}

/** The names that one statement defines share its span, and are siblings. */
function holds(outer: Definition, inner: Definition): boolean {
  return inner.end <= outer.end && (inner.start > outer.start || inner.end < outer.end);
}
