import { mebibyte } from "../../services/settings.ts";

/** One request, from when it is read until its answer is written. */
export interface Turn {
  /** The request's size, while it waits. */
  length: number;
  /** Whether it must run alone: after all before it have been answered, and before any after it begins. */
  alone: boolean;
  /** Does the work, and gives the size of the result. It never rejects. */
  start(): Promise<number>;
  /** The answer. It is called once, in request order, after the work is done. */
  answer(): string;
}

interface Entry {
  turn: Turn;
  resultLength?: number;
  /** Wakes a turn that waits to be the first. */
  onFirst?: () => void;
}

/** Reading this far ahead of the work lets a `cancel` be seen behind a long queue. */
const maxWaiting = 20_000;
const maxWaitingLength = 8 * mebibyte;
const maxUnsentLength = 8 * mebibyte;
const batchLength = 256 * 1024;

/** Runs requests side by side and writes their answers in order, holding a bounded amount of both. */
export class Turns<Item extends Turn> {
  readonly #write: (text: string) => Promise<void>;
  readonly #maxStarted: number;
  readonly #waiting = new Set<Entry & { turn: Item }>();
  readonly #started: (Entry & { turn: Item })[] = [];
  #waitingLength = 0;
  #unsentLength = 0;
  #writing = false;
  #onChange: (() => void) | undefined;

  /** `write` must not reject. */
  constructor(write: (text: string) => Promise<void>, maxStarted: number) {
    this.#write = write;
    this.#maxStarted = maxStarted;
  }

  add(turn: Item): void {
    this.#waiting.add({ turn });
    this.#waitingLength += turn.length;
    this.#startMore();
  }

  /** The turns whose work is not done, in order. */
  unfinished(): Item[] {
    return [...this.#started, ...this.#waiting]
      .filter((entry) => entry.resultLength === undefined)
      .map(({ turn }) => turn);
  }

  /** Writes a line ahead of a turn's answer, once all earlier answers are out. */
  async writeEarly(turn: Item, line: string): Promise<void> {
    const entry = this.#started.find((started) => started.turn === turn);
    if (entry && entry !== this.#started[0]) {
      await new Promise<void>((resume) => {
        entry.onFirst = resume;
      });
    }
    await this.#write(line);
  }

  /** Resolves when more requests may be read. */
  room(): Promise<void> {
    return this.#until(() => this.#waiting.size < maxWaiting && this.#waitingLength < maxWaitingLength);
  }

  /** Resolves when every answer is written. */
  drained(): Promise<void> {
    return this.#until(() => this.#waiting.size === 0 && this.#started.length === 0 && !this.#writing);
  }

  async #until(condition: () => boolean): Promise<void> {
    while (!condition()) {
      await new Promise<void>((resume) => {
        this.#onChange = resume;
      });
    }
  }

  #startMore(): void {
    for (const entry of this.#waiting) {
      const first = this.#started[0];
      const full = this.#started.length >= this.#maxStarted || this.#unsentLength > maxUnsentLength;
      if (first && (full || first.turn.alone || entry.turn.alone)) return;
      this.#waiting.delete(entry);
      this.#waitingLength -= entry.turn.length;
      this.#started.push(entry);
      void entry.turn.start().then((length) => {
        entry.resultLength = length;
        this.#unsentLength += length;
        if (!this.#writing) void this.#writeAnswers();
      });
    }
  }

  async #writeAnswers(): Promise<void> {
    this.#writing = true;
    for (let batch = this.#takeAnswers(); batch !== ""; batch = this.#takeAnswers()) {
      const written = this.#write(batch);
      this.#started[0]?.onFirst?.();
      this.#startMore();
      await written;
      this.#onChange?.();
    }
    this.#writing = false;
    this.#onChange?.();
  }

  #takeAnswers(): string {
    let batch = "";
    for (let first = this.#started[0]; first?.resultLength !== undefined; first = this.#started[0]) {
      this.#started.shift();
      this.#unsentLength -= first.resultLength;
      batch += first.turn.answer();
      if (batch.length > batchLength) break;
    }
    return batch;
  }
}
