import type { Skipped } from "../protocol/results.ts";

const maxExamples = 3;

/** Accounts for what a scan did not read. A folder that is left out whole counts once. */
export class SkipLog {
  readonly #byReason = new Map<Skipped["reason"], Skipped>();

  add(reason: Skipped["reason"], path: string): void {
    const entry = this.#byReason.get(reason) ?? { reason, count: 0, examples: [] };
    this.#byReason.set(reason, entry);
    entry.count++;
    if (entry.examples.length < maxExamples) entry.examples.push(path);
  }

  list(): Skipped[] {
    return [...this.#byReason.values()].sort((a, b) => (a.reason < b.reason ? -1 : 1));
  }
}
