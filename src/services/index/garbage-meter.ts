import { runtime } from "../../host/runtime.ts";
import { mebibyte } from "../settings.ts";

const bytesBetweenCollections = 32 * mebibyte;
/** A large heap, such as a workspace's, takes long to collect, and so is collected seldom. */
const maxShareOfTime = 0.1;

/**
 * Collects the main thread's heap as results pass through it. They live just long enough to count as old, and
 * Bun lets old garbage grow to twice the cache before it looks.
 */
export class GarbageMeter {
  #bytes = 0;
  #notBefore = 0;

  add(bytes: number): void {
    this.#bytes += bytes;
    if (this.#bytes < bytesBetweenCollections) return;
    const started = performance.now();
    if (started < this.#notBefore) return;
    const before = process.cpuUsage();
    runtime.collectGarbage();
    this.#bytes = 0;
    // On a busy machine most of the time that passed was others', and must not put off the next collection.
    const { user, system } = process.cpuUsage(before);
    this.#notBefore = started + Math.min(performance.now() - started, (user + system) / 1000) / maxShareOfTime;
  }
}
