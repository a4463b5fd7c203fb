// Parameters and local variables, which the record leaves out and an editor wants.
import type { Span } from "../../text/blank.ts";

export interface Occurrence extends Span {
  /** Whether the name is bound here. */
  declares: boolean;
}

export interface LocalName extends Occurrence {
  /** The start of the declaration that is in force at this place. */
  meant: number | undefined;
}

/** All the occurrences of the local at an index, in order. */
export function occurrencesAt(locals: readonly LocalName[], index: number): Occurrence[] {
  const inForce = new Set(locals.map(({ meant }) => meant));
  // In `let a = a + 1`, an outer `a` is still in force where the new one is declared.
  const originOf = ({ start, declares, meant }: LocalName): number =>
    declares && inForce.has(start) ? start : (meant ?? start);
  const here = locals.findLast(({ start, end }) => start <= index && index <= end);
  const same = here ? locals.filter((each) => originOf(each) === originOf(here)) : [];
  const byStart = new Map(same.map(({ start, end, declares }) => [start, { start, end, declares }]));
  return [...byStart.values()].sort((a, b) => a.start - b.start);
}
