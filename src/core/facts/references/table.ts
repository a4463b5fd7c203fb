// The references of a file, and their compact form in the record.
import type { Span } from "../../text/blank.ts";
import type { Lines } from "../../text/lines.ts";
import type { ReferenceTable } from "../record.ts";

/**
 * `base` is a type that a class extends or implements, and `variable` a value that only a variable can be.
 * `signature` is the name in an overload that has no body: no use, but a rename must change it.
 */
const uses = ["call", "value", "type", "import", "export", "base", "variable", "signature"] as const;
export type Use = (typeof uses)[number];

/**
 * What the file's own scopes say that a name is. A local is kept only where it is called, or has a member, and
 * without `at`, the start of its declaration.
 */
export type Binding = { to: "nothing" } | { to: "local"; at?: number } | { to: "definition" | "link"; index: number };

export const unbound: Binding = { to: "nothing" };
const local: Binding = { to: "local" };

/** One use of a name. The text at its span is `name`. */
export interface Reference extends Span {
  name: string;
  use: Use;
  /** What the name is a member of: `a.b` in `a.b.c()`. */
  receiver: string | undefined;
  /** That of the name, or else that of the first name of its receiver. */
  binding: Binding;
}

export interface PlacedReference extends Reference {
  /** From 1. */
  line: number;
  column: number;
}

/** A row is: name, use, receiver, binding, start, line and column. Start and line count from the row before. */
const rowLength = 7;

/** The table of references that are in source order. */
export function tabulate(references: readonly Reference[], lines: Lines): ReferenceTable {
  const indexes = new Map<string, number>();
  const indexOf = (name: string): number => indexes.get(name) ?? indexes.set(name, indexes.size).size - 1;
  const rows: number[] = [];
  let lastStart = 0;
  let lastRow = 0;
  for (const { name, use, receiver, binding, start } of references) {
    const { row, column } = lines.positionOf(start);
    const receiverCode = receiver === undefined ? 0 : indexOf(receiver) + 1;
    rows.push(
      indexOf(name),
      uses.indexOf(use),
      receiverCode,
      codeOf(binding),
      start - lastStart,
      row - lastRow,
      column,
    );
    lastStart = start;
    lastRow = row;
  }
  return { names: [...indexes.keys()], rows };
}

/** A table's references in source order: all, or those whose name is `wanted`. */
export function referencesIn({ names, rows }: ReferenceTable, wanted?: (name: string) => boolean): PlacedReference[] {
  const isWanted = wanted && names.map(wanted);
  const references: PlacedReference[] = [];
  const cell = (at: number): number => rows[at] as number;
  for (let at = 0, start = 0, line = 1; at < rows.length; at += rowLength) {
    start += cell(at + 4);
    line += cell(at + 5);
    if (isWanted && !isWanted[cell(at)]) continue;
    const name = names[cell(at)] as string;
    references.push({
      name,
      use: uses[cell(at + 1)] as Use,
      receiver: cell(at + 2) === 0 ? undefined : names[cell(at + 2) - 1],
      binding: bindingOf(cell(at + 3)),
      start,
      end: start + name.length,
      line,
      column: cell(at + 6) + 1,
    });
  }
  return references;
}

function codeOf(binding: Binding): number {
  if ("index" in binding) return 2 + binding.index * 2 + (binding.to === "link" ? 1 : 0);
  return binding.to === "local" ? 1 : 0;
}

function bindingOf(code: number): Binding {
  if (code < 2) return code === 0 ? unbound : local;
  return { to: code % 2 === 0 ? "definition" : "link", index: (code - 2) >> 1 };
}
