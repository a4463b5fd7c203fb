import type { Pattern } from "./ast.ts";

/** How many nodes a capture holds in one match. `max` may be infinite. */
export interface Count {
  min: number;
  max: number;
}

const never: Count = { min: 0, max: 0 };

/** Each capture of a pattern, with its count. */
export function captureCounts(pattern: Pattern): Map<string, Count> {
  const parts = pattern.children.map(captureCounts);
  const counts = pattern.kind === "alternation" ? anyOf(parts) : allOf(parts);
  for (const { text } of pattern.captures) {
    // On a list, a capture takes the node that the list starts with, and so nothing if the list is empty.
    const isPlain = startsPlainly(pattern);
    add(counts, text, { min: isPlain ? 1 : 0, max: isPlain ? 1 : Infinity });
  }
  for (const count of counts.values()) {
    if (pattern.quantifier === "?" || pattern.quantifier === "*") count.min = 0;
    if (pattern.quantifier === "+" || pattern.quantifier === "*") count.max = Infinity;
  }
  return counts;
}

function startsPlainly({ kind, children }: Pattern): boolean {
  const first = kind === "group" ? children.slice(0, 1) : children;
  return kind === "node" || first.every((child) => child.quantifier === "" && startsPlainly(child));
}

function add(counts: Map<string, Count>, name: string, { min, max }: Count): void {
  const known = counts.get(name) ?? never;
  counts.set(name, { min: known.min + min, max: known.max + max });
}

function allOf(parts: Map<string, Count>[]): Map<string, Count> {
  const counts = new Map<string, Count>();
  for (const part of parts) for (const [name, count] of part) add(counts, name, count);
  return counts;
}

function anyOf(parts: Map<string, Count>[]): Map<string, Count> {
  const counts = new Map<string, Count>();
  const branches = new Map<string, number>();
  for (const part of parts) {
    for (const [name, { min, max }] of part) {
      const known = counts.get(name) ?? { min, max };
      counts.set(name, { min: Math.min(known.min, min), max: Math.max(known.max, max) });
      branches.set(name, (branches.get(name) ?? 0) + 1);
    }
  }
  for (const [name, count] of counts) if (branches.get(name) !== parts.length) count.min = 0;
  return counts;
}
