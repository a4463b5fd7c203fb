import { LoraxError } from "../../core/errors.ts";
import { Pacer } from "./pacer.ts";

export interface InOrderOptions<Item, Result> {
  signal: AbortSignal;
  /** How many items may be under way, or done and not yet taken. */
  ahead: number;
  /** Gives the work to do on one item. Its signal also aborts when `take` throws. */
  start(signal: AbortSignal): (item: Item) => Result | Promise<Result>;
}

/** Works on many items at once, and hands each outcome to `take` in the items' order, as fast as it takes them. */
export async function inOrder<Item, Result>(
  items: readonly Item[],
  take: (outcome: Result | LoraxError, item: Item) => void | Promise<void>,
  { signal, ahead, start }: InOrderOptions<Item, Result>,
): Promise<void> {
  const stop = new AbortController();
  const abort = (): void => stop.abort();
  signal.addEventListener("abort", abort);
  const work = start(stop.signal);
  const pacer = new Pacer(signal);
  const outcomes = new Map<number, Result | Promise<Result | LoraxError>>();
  try {
    for (let taken = 0, started = 0; taken < items.length; taken++) {
      if (pacer.due) await pacer.pause();
      // Topping up in steps lets the pool send many items in one message.
      if (started - taken <= ahead * 0.75) {
        for (; started < Math.min(items.length, taken + ahead); started++) {
          const outcome = work(items[started] as Item);
          outcomes.set(started, outcome instanceof Promise ? outcome.catch(LoraxError.from) : outcome);
        }
      }
      const outcome = outcomes.get(taken) as Result | Promise<Result | LoraxError>;
      outcomes.delete(taken);
      const taking = take(outcome instanceof Promise ? await outcome : outcome, items[taken] as Item);
      if (taking) await taking;
    }
  } finally {
    signal.removeEventListener("abort", abort);
    abort();
  }
}
