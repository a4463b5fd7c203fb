import type { Span } from "../../text/blank.ts";
import type { Hole } from "./metavariables.ts";
import type { PatternSyntax } from "./model.ts";

/** Where a context takes the pattern. */
const marker = "PATTERN";

/** A count, not a time, so that a pattern always reads the same. */
const maxDrafts = 400;

/** A pattern as code for the parser: in a context, and with a stand-in for each metavariable. */
export class Draft {
  readonly text: string;
  /** The pattern's place in `text`, without the space around it. */
  readonly span: Span;
  /** At their places in `text`. */
  readonly holes: Hole[] = [];
  readonly isBare: boolean;
  readonly #source: string;
  readonly #written: readonly Hole[];
  readonly #offset: number;

  constructor(source: string, holes: readonly Hole[], standIns: readonly string[], context: string) {
    const [before = "", after = ""] = context.split(marker);
    let text = before;
    let done = 0;
    for (const [index, hole] of holes.entries()) {
      text += source.slice(done, hole.start);
      const start = text.length;
      text += standIns[index];
      this.holes.push({ ...hole, start, end: text.length });
      done = hole.end;
    }
    text = (text + source.slice(done)).trimEnd();
    this.span = { start: before.length + source.length - source.trimStart().length, end: text.length };
    this.text = `${text}${after}\n`;
    this.isBare = context === marker;
    this.#source = source;
    this.#written = holes;
    this.#offset = before.length;
  }

  offsetInPattern(offset: number): number {
    const index = this.holes.findLastIndex(({ start }) => start <= offset);
    const [hole, written] = [this.holes[index], this.#written[index]];
    if (!hole || !written) return Math.max(0, Math.min(offset - this.#offset, this.#source.length));
    return offset < hole.end ? written.start : Math.min(written.end + offset - hole.end, this.#source.length);
  }

  /** As the user wrote it. */
  textOf({ start, end }: Span): string {
    return this.#source.slice(this.offsetInPattern(start), this.offsetInPattern(end));
  }
}

/** The ways to give a pattern to the parser, the likeliest first. */
export function* draftsOf(source: string, holes: readonly Hole[], syntax: PatternSyntax): Generator<Draft> {
  const preferred = Object.entries(syntax.preferred).flatMap(([shape, context]) =>
    new RegExp(shape, "i").test(source.trim()) ? [context] : [],
  );
  const contexts = new Set([...preferred, ...(syntax.contexts.includes(marker) ? [] : [marker]), ...syntax.contexts]);
  let count = 0;
  for (const standIns of choicesOf(holes.length, syntax.standIns)) {
    for (const context of contexts) {
      if (++count > maxDrafts) return;
      yield new Draft(source, holes, standIns, context);
    }
  }
}

/** The usual stand-in everywhere; then another at one place, at all places, and at two. */
function* choicesOf(count: number, [usual = "", ...others]: readonly string[]): Generator<string[]> {
  const plain: string[] = Array(count).fill(usual);
  const changes = others.flatMap((standIn) => plain.map((_, place) => ({ place, standIn })));
  yield plain;
  for (const { place, standIn } of changes) yield plain.with(place, standIn);
  if (count > 2) for (const standIn of others) yield plain.map(() => standIn);
  for (const one of changes) {
    for (const { place, standIn } of changes)
      if (one.place < place) yield plain.with(one.place, one.standIn).with(place, standIn);
  }
}
