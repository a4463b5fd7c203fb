import { cancelledError } from "./stop-reasons.ts";

const sliceMs = 15;

/** Lets a long loop on the main thread give way to other requests, and notice its cancellation. */
export class Pacer {
  readonly #signal: AbortSignal;
  #until = performance.now() + sliceMs;

  constructor(signal: AbortSignal) {
    this.#signal = signal;
  }

  get due(): boolean {
    return this.#signal.aborted || performance.now() > this.#until;
  }

  async pause(): Promise<void> {
    await new Promise((resume) => setImmediate(resume));
    if (this.#signal.aborted) throw cancelledError();
    this.#until = performance.now() + sliceMs;
  }
}
