import type { Span } from "../../text/blank.ts";

/**
 * Tells the innermost span around each of a series of ascending indexes, in linear time for all of them.
 *
 * ```ts
 * const sweep = new Sweep(definitions);
 * const owners = references.map(({ start }) => sweep.around(start));
 * ```
 */
export class Sweep<T extends Span> {
  readonly #spans: readonly T[];
  readonly #open: T[] = [];
  readonly #events: { enter?(span: T): void; leave?(span: T): void };
  #next = 0;

  /** The spans are in source order, an outer one before those inside it. */
  constructor(spans: readonly T[], events: { enter?(span: T): void; leave?(span: T): void } = {}) {
    this.#spans = spans;
    this.#events = events;
  }

  around(index: number): T | undefined {
    for (let span = this.#spans[this.#next]; span && span.start <= index; span = this.#spans[++this.#next]) {
      this.#leaveBefore(span.start);
      this.#open.push(span);
      this.#events.enter?.(span);
    }
    return this.#leaveBefore(index);
  }

  #leaveBefore(index: number): T | undefined {
    let span = this.#open.at(-1);
    for (; span && span.end <= index; span = this.#open.at(-1)) {
      this.#open.pop();
      this.#events.leave?.(span);
    }
    return span;
  }
}
