import type { RunContext } from "../run/context.ts";

/** Gives `work` a signal that also aborts when it is done, which ends the git processes that it started. */
export async function withOwnSignal<Result>(
  context: RunContext,
  work: (context: RunContext) => Promise<Result>,
): Promise<Result> {
  const done = new AbortController();
  try {
    return await work({ ...context, signal: AbortSignal.any([context.signal, done.signal]) });
  } finally {
    done.abort();
  }
}
