import { LRUCache } from "lru-cache";

/** Something that is remembered about a file or a folder. */
export interface Kept {
  /** Absolute. */
  path: string;
  /** An estimate, which must not change while it is kept. */
  bytes: number;
}

/**
 * All that the main thread remembers about files, under one budget. What an open workspace needs is *held*: it counts
 * first, and stays until it is released. The rest of the budget goes to what was used last.
 */
export class Memory {
  readonly maxBytes: number;
  readonly #recent: LRUCache<string, Kept>;
  readonly #held = new Map<string, Kept>();
  #heldBytes = 0;

  constructor(maxBytes: number) {
    this.maxBytes = maxBytes;
    this.#recent = new LRUCache({ maxSize: Math.max(1, maxBytes), sizeCalculation: ({ bytes }) => Math.ceil(bytes) });
  }

  /** What is left for things that are not held. It is negative if those that are held do not fit. */
  get room(): number {
    return this.maxBytes - this.#heldBytes;
  }

  get heldCount(): number {
    return this.#held.size;
  }

  get(key: string): Kept | undefined {
    return this.#held.get(key) ?? this.#recent.get(key);
  }

  isHeld(key: string): boolean {
    return this.#held.has(key);
  }

  /** What takes the place of something held is held too. */
  set(key: string, kept: Kept, hold = false): void {
    const before = this.#held.get(key);
    if (before || hold) {
      this.#heldBytes += kept.bytes - (before?.bytes ?? 0);
      this.#held.set(key, kept);
      if (!before) this.#recent.delete(key);
    } else this.#recent.set(key, kept);
    while (this.#recent.size > 0 && this.#recent.calculatedSize > this.room) this.#recent.pop();
  }

  release(isDone: (kept: Kept) => boolean): void {
    for (const [key, kept] of this.#held) {
      if (!isDone(kept)) continue;
      this.#held.delete(key);
      this.#heldBytes -= kept.bytes;
    }
  }
}
