import { extname } from "node:path";
import type { LoraxError } from "../../core/errors.ts";
import { toErrorObject } from "../protocol/error-object.ts";
import type { Gaps, Skipped } from "../protocol/results.ts";
import { byName } from "../sources/walk.ts";

const firstExamples = 3;

/** After the first few, only a file of a new kind is named, so that a lone `.erl` shows among many `.png`. */
const maxExamples = 8;

/** The account of what a loop over files did not see. */
export class GapLog {
  readonly failures: { file: string; error: LoraxError }[] = [];
  readonly unparsed: string[] = [];
  readonly #skipped = new Map<Skipped["reason"], Skipped & { kinds: Set<string> }>();

  skip(reason: Skipped["reason"], file: string): void {
    const entry = this.#skipped.get(reason) ?? { reason, count: 0, examples: [], kinds: new Set() };
    this.#skipped.set(reason, entry);
    if (++entry.count > firstExamples && (entry.examples.length >= maxExamples || entry.kinds.has(extname(file))))
      return;
    entry.examples.push(file);
    entry.kinds.add(extname(file));
  }

  /** `operation` decides the `type` of the errors. */
  summary(operation = ""): Gaps {
    return {
      errors: this.failures.toSorted(byName).map(({ file, error }) => toErrorObject(error, operation, file)),
      skipped: [...this.#skipped.values()]
        .map(({ reason, count, examples }) => ({ reason, count, examples }))
        .sort((a, b) => (a.reason < b.reason ? -1 : 1)),
      unparsed: this.unparsed,
    };
  }
}
