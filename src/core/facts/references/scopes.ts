import { outerFirst } from "../draft.ts";
import type { Declaration, Scope, Space } from "./sightings.ts";
import { Sweep } from "./sweep.ts";
import { type Binding, unbound } from "./table.ts";

interface Frame extends Scope {
  outer?: Frame;
  /** The innermost function that it is or is in; else the file. */
  function?: Frame;
  entries?: Map<string, Entry>;
}

interface Entry {
  frame: Frame;
  binding: Binding;
  /** Of two bindings of a name in one scope, the one with the higher rank holds. */
  rank: number;
  from: number;
}

export interface Declared extends Declaration {
  at: number;
  name: string;
  space: Space;
  binding: Binding;
  rank: number;
}

/** The rank of `global x`, which undoes the function's other bindings of `x`. */
const elsewhere = 100;

/** Which of a file's bindings each name means. Ask for the names in source order. */
export class Scopes {
  readonly #sweep: Sweep<Frame>;
  /** For each name, its entries in the scopes that are open, the innermost last. */
  readonly #open = new Map<string, Entry[]>();

  constructor(scopes: readonly Scope[], declared: readonly Declared[]) {
    const frames: Frame[] = [{ start: 0, end: Infinity, kind: "function" }, ...scopes.toSorted(outerFirst)];
    declare(frames, declared);
    this.#sweep = new Sweep(frames, {
      enter: ({ entries }) => {
        for (const [key, entry] of entries ?? []) this.#open.get(key)?.push(entry) ?? this.#open.set(key, [entry]);
      },
      leave: ({ entries }) => {
        for (const key of entries?.keys() ?? []) this.#open.get(key)?.pop();
      },
    });
  }

  /** With `outside`, the name is looked up from the scope around its own, as a parameter's default is in Python. */
  find(name: string, space: Space, at: number, outside: boolean): Binding {
    const own = this.#sweep.around(at) as Frame;
    const frame = outside ? (own.outer ?? own) : own;
    const isVisible = (entry: Entry): boolean =>
      entry.from <= at && (entry.frame === frame || (entry.frame !== own && entry.frame.kind !== "class"));
    const lookUp = (key: string): Entry | undefined => this.#open.get(key)?.findLast(isVisible);
    const named = space === "variable" ? undefined : lookUp(name);
    const spaced = lookUp(`${space} ${name}`);
    return (named && !(spaced && spaced.frame.start > named.frame.start) ? named : spaced)?.binding ?? unbound;
  }
}

function declare(frames: Frame[], declared: readonly Declared[]): void {
  let open: Frame | undefined;
  const sweep = new Sweep(frames, {
    enter: (frame) => {
      frame.outer = open;
      frame.function = frame.kind === "block" ? open?.function : frame;
      open = frame;
    },
    leave: (frame) => {
      open = frame.outer;
    },
  });
  for (const { at, name, space, binding, rank, from, in: where } of declared.toSorted((a, b) => a.at - b.at)) {
    const own = sweep.around(at) as Frame;
    if (where === "elsewhere" && !own.outer) continue;
    const frame = (where === "outer" ? own.outer : where === "function" ? own.function : own) ?? own;
    const key = binding.to === "local" || space === "variable" ? `${space} ${name}` : name;
    const entry =
      where === "elsewhere" ? { frame, binding, rank: elsewhere, from: Infinity } : { frame, binding, rank, from };
    frame.entries ??= new Map();
    const known = frame.entries.get(key);
    if (!known || known.rank < entry.rank) frame.entries.set(key, entry);
  }
}
