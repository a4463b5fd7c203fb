import { cellAt } from "../../embedded/piece.ts";
import { isScope, qualifiedNames } from "../names.ts";
import type { Definition, Facts } from "../record.ts";
import { Sweep } from "./sweep.ts";
import { referencesIn } from "./table.ts";

/** A call or a construction, at the place of the called name. */
export interface Call {
  /** Its last part, without quotes or module. */
  name: string;
  receiver?: string;
  /** The qualified name of the innermost function, method or class around it. */
  within?: string;
  /** From 1. */
  line: number;
  column: number;
  startIndex: number;
  endIndex: number;
  cell?: number;
}

/** A file's calls in source order: all, or those whose name is `wanted`. */
export function callsIn(
  { references, definitions, cells }: Pick<Facts, "references" | "definitions" | "cells">,
  wanted?: (name: string) => boolean,
): Call[] {
  const calls = referencesIn(references, wanted).filter(({ use }) => use === "call");
  if (calls.length === 0) return [];
  const names = qualifiedNames(definitions);
  const scopes = scopeSweep(definitions);
  return calls.map(({ name, receiver, line, column, start, end }) => {
    const within = names[scopes.around(start)?.index ?? -1];
    return { name, receiver, within, line, column, startIndex: start, endIndex: end, cell: cellAt(cells, start) };
  });
}

/** A sweep over the functions, methods and classes of a file, which gives their indexes. */
export function scopeSweep(definitions: readonly Definition[]): Sweep<{ start: number; end: number; index: number }> {
  return new Sweep(
    definitions.flatMap(({ type, start, end }, index) => (isScope(type) ? [{ start, end, index }] : [])),
  );
}
