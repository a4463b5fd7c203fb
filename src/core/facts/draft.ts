import type { Span } from "../text/blank.ts";
import type { Lines } from "../text/lines.ts";
import type { Definition } from "./record.ts";

/** A definition whose list is not final, so that it cannot yet name its parent by an index. */
export interface Draft extends Omit<Definition, "parent" | "startLine" | "endLine" | "namePosition"> {
  enclosing: Draft | undefined;
}

export function outerFirst(a: Span, b: Span): number {
  return a.start - b.start || b.end - a.end;
}

/** The record's definitions for drafts that are in their final order. */
export function settle(drafts: readonly Draft[], lines: Lines): Definition[] {
  const indexes = new Map<Draft | undefined, number>();
  return drafts.map((draft, index) => {
    const { type, name, start, end, nameSpan } = draft;
    indexes.set(draft, index);
    return {
      type,
      name,
      start,
      end,
      nameSpan,
      namePosition: lines.positionOf(nameSpan.start),
      startLine: lines.rowOf(start) + 1,
      endLine: lines.rowOf(Math.max(start, end - 1)) + 1,
      parent: indexes.get(draft.enclosing),
      owner: draft.owner,
      extends: draft.extends,
      signature: draft.signature,
      exported: draft.exported,
    };
  });
}
