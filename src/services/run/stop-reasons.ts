import { LoraxError } from "../../core/errors.ts";

export function timeoutError(timeoutMs: number): LoraxError {
  return new LoraxError("Timeout", `Timed out after ${timeoutMs} ms`, {
    hint: "Allow more time with timeoutMs, or --timeout-ms.",
  });
}

export function cancelledError(): LoraxError {
  return new LoraxError("Cancelled", "Cancelled");
}

export function resultTooLargeError(maxBytes: number, advice: string): LoraxError {
  return new LoraxError("ResultTooLarge", `The result is over the limit of ${maxBytes} bytes`, {
    hint: `${advice}, or raise the limit with --max-result-bytes.`,
  });
}
