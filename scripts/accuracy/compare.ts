import type { Located } from "./reference.ts";

export interface Disagreement {
  line: number;
  message: string;
}

/** The items of `all` that have no equal in `others`. Each item of `others` is the equal of only one. */
export function without<T>(all: readonly T[], others: readonly T[], keyOf: (item: T) => string): T[] {
  const counts = new Map<string, number>();
  for (const key of others.map(keyOf)) counts.set(key, (counts.get(key) ?? 0) + 1);
  return all.filter((item) => {
    const left = counts.get(keyOf(item)) ?? 0;
    counts.set(keyOf(item), left - 1);
    return left <= 0;
  });
}

function describe({ name, startLine, endLine }: Located): string {
  return `${name} ${startLine}-${endLine}`;
}

/** A definition agrees only if its name, first line and last line all do. */
export function compare(
  expected: readonly Located[],
  found: readonly Located[],
): { agreed: number; disagreements: Disagreement[] } {
  const missing = without(expected, found, describe);
  const extra = new Set(without(found, expected, describe));
  const disagreements = missing.map((wanted): Disagreement => {
    const near = [...extra].find(
      ({ name, startLine, endLine }) =>
        name === wanted.name && startLine <= wanted.endLine && wanted.startLine <= endLine,
    );
    if (!near) return { line: wanted.startLine, message: `missing ${describe(wanted)}` };
    extra.delete(near);
    return { line: wanted.startLine, message: `range ${describe(wanted)}, found ${near.startLine}-${near.endLine}` };
  });
  for (const item of extra) disagreements.push({ line: item.startLine, message: `extra ${describe(item)}` });
  return { agreed: expected.length - missing.length, disagreements: disagreements.sort((a, b) => a.line - b.line) };
}
