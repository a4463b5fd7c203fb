import { cancelledError } from "./stop-reasons.ts";

/** Waits for work that others share. The signal ends the wait, and not the work. */
export function unlessCancelled<Result>(work: Promise<Result>, signal: AbortSignal | undefined): Promise<Result> {
  return new Promise((resolve, reject) => {
    const cancel = (): void => reject(cancelledError());
    if (signal?.aborted) cancel();
    signal?.addEventListener("abort", cancel);
    work.then(resolve, reject).finally(() => signal?.removeEventListener("abort", cancel));
  });
}
