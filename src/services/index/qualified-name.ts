import type { IndexedSegment } from "./model.ts";

/** The parts of `A.b`, `A::b` or `A#b`, the last one first. */
export function partsOf(name: string): string[] {
  return name.split(/\.|::|#/).reverse();
}

/**
 * How a segment's owners bear out the qualifiers of a name, given in lower case and innermost first. They agree only
 * `partly` if the owners run out first, as when a name starts with its module's. `earlier` has the last segment of each
 * name that came before it in its file.
 */
export function ownersAgree(
  segment: IndexedSegment,
  qualifiers: readonly string[],
  earlier: ReadonlyMap<string, IndexedSegment>,
): "fully" | "partly" | "no" {
  let matched = 0;
  for (let inner: IndexedSegment | undefined = segment; inner?.parent !== undefined; ) {
    for (const part of partsOf(inner.parent.toLowerCase())) {
      if (part !== qualifiers[matched]) return "no";
      if (++matched === qualifiers.length) return "fully";
    }
    const outer = earlier.get(inner.parent);
    inner = outer && outer !== inner && outer.endLine >= inner.endLine ? outer : undefined;
  }
  return matched > 0 ? "partly" : "no";
}
