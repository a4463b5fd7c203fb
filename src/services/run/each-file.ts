// The one loop over files. It owns order, back-pressure, cancelling, progress and the account of what was not seen.
import { LoraxError } from "../../core/errors.ts";
import type { Skipped } from "../protocol/results.ts";
import type { Target } from "../sources/load-source.ts";
import type { RunContext } from "./context.ts";
import type { FileList, ListedFile } from "./list-files.ts";
import { Pacer } from "./pacer.ts";

/** A file that turned out not to be for this work. */
export interface Skip {
  skipped: Skipped["reason"];
}

/** What the loop must know of any outcome. */
export interface Examined {
  /** Whether a syntax error or a repair may have hidden a result. */
  isUnparsed: boolean;
}

/** The work on one file. What is known already comes at once, without a promise. */
export type Examine<Outcome> = (target: Target) => Outcome | Skip | Promise<Outcome | Skip>;

/** What all the work of one loop shares. */
export interface Pass {
  /** It also aborts when the loop ends early. */
  signal: AbortSignal;
  only?: string[] | undefined;
  /** Tells this loop's trees from those of others. */
  sweep?: number;
}

export interface FileWork<Outcome> {
  start(pass: Pass): Examine<Outcome>;
  /** Gets the outcomes in the files' order. The loop waits for it, and ends if it gives false. */
  take(outcome: Outcome, file: ListedFile): unknown;
  /** Hears of each failure in its turn, besides the account. */
  fail?(error: LoraxError, file: ListedFile): unknown;
  /** How many files each thread may be ahead of `take`. */
  ahead?: number;
}

/** Enough to keep a worker busy between two looks from the main thread. */
const defaultAhead = 96;

let sweeps = 0;

/** Works on many files at once. Whatever gives no outcome is noted in the list's `gaps`. */
export async function eachFile<Outcome extends Examined>(
  { files, only, gaps }: FileList,
  work: FileWork<Outcome>,
  { services, signal, progress }: RunContext,
): Promise<void> {
  const ahead = (work.ahead ?? defaultAhead) * services.settings.threads;
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  const examine = work.start({ signal: stop.signal, only, sweep: ++sweeps });
  const pacer = new Pacer(signal);
  const pending: (ReturnType<typeof examine> | Promise<Outcome | Skip | LoraxError> | undefined)[] = [];

  const settle = (outcome: Outcome | Skip | LoraxError, listed: ListedFile): unknown => {
    const { file, isNamed } = listed;
    if (outcome instanceof LoraxError) {
      // These are faults of the request, which every file would repeat.
      if (outcome.code === "Cancelled" || outcome.code === "InvalidRequest") throw outcome;
      if (outcome.code === "UnsupportedLanguage" && !isNamed) return gaps.skip("unsupported", file);
      gaps.failures.push({ file, error: outcome });
      return work.fail?.(outcome, listed);
    }
    if ("skipped" in outcome) return gaps.skip(outcome.skipped, file);
    if (outcome.isUnparsed) gaps.unparsed.push(file);
    return work.take(outcome, listed);
  };

  signal.addEventListener("abort", abort);
  try {
    for (let taken = 0; taken < files.length; taken++) {
      if (pacer.due) await pacer.pause();
      // Topping up in steps lets the pool send many files in one message.
      if (pending.length - taken <= ahead * 0.75) {
        for (const file of files.slice(pending.length, taken + ahead)) {
          const outcome = examine(file);
          pending.push(outcome instanceof Promise ? outcome.catch(LoraxError.from) : outcome);
        }
      }
      const next = pending[taken] as Outcome | Promise<Outcome>;
      pending[taken] = undefined;
      const taking = settle(next instanceof Promise ? await next : next, files[taken] as ListedFile);
      if ((taking instanceof Promise ? await taking : taking) === false) return;
      progress?.(taken + 1, files.length);
    }
  } finally {
    signal.removeEventListener("abort", abort);
    abort();
  }
}
