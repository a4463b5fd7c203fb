// How much the rest of a project leans on each definition.
import { Standing } from "../../core/facts/standing.ts";
import { remembered } from "../../core/resolve/files.ts";
import type { Defined, Unit } from "../../core/resolve/unit.ts";

/** What a use counts for in the definition's own file, in a test or generated file, and where only the name matches. */
const share = { ownFile: 0.3, minorFile: 0.2, bareName: 0.8, member: 0.3 };

export class Weights {
  readonly #counts = new Map<Defined, Map<Unit, number>>();
  readonly #guessed = new Map<Defined, { bare: number; member: number }>();
  readonly #standingOf: (unit: Unit) => number;

  constructor(standingOf: (unit: Unit) => number) {
    this.#standingOf = standingOf;
  }

  /** Notes a use at an index of a file. One inside the definition itself does not count. */
  add(target: Defined, from: Unit, at: number): void {
    if (target.unit === from && target.start <= at && at < target.end) return;
    const counts = remembered(this.#counts, target, () => new Map());
    counts.set(from, (counts.get(from) ?? 0) + 1);
  }

  /** Notes that a file uses a name, bare or as a member, which may mean any of `targets`. */
  addGuess(targets: readonly Defined[], from: Unit, form: "bare" | "member"): void {
    for (const target of targets) {
      const guessed = remembered(this.#guessed, target, () => ({ bare: 0, member: 0 }));
      guessed[form] += this.#shareOf(from, target) / targets.length;
    }
  }

  /** Being used in many files counts for more than being used often in one. */
  of(target: Defined): number {
    const { bare = 0, member = 0 } = this.#guessed.get(target) ?? {};
    // Every `x.get()` may mean a method `get`, so these count for ever less.
    let weight = share.bareName * bare + share.member * Math.sqrt(member);
    for (const [from, count] of this.#counts.get(target) ?? [])
      weight += Math.sqrt(count) * this.#shareOf(from, target);
    return weight;
  }

  #shareOf(from: Unit, target: Defined): number {
    return from === target.unit ? share.ownFile : this.#standingOf(from) === Standing.source ? 1 : share.minorFile;
  }

  /** The number of its resolved uses. */
  countOf(target: Defined): number {
    return [...(this.#counts.get(target)?.values() ?? [])].reduce((sum, count) => sum + count, 0);
  }
}
