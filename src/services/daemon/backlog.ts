import { mebibyte } from "../settings.ts";

const maxBytes = 64 * mebibyte;
/** An answer up to this size never waits for room. The limit on requests bounds those. */
export const smallBytes = 256 * 1024;
/** Time is counted in ticks, so that a pause of the daemon's own is not held against a client. */
const tickMs = 250;
/** How long a client may read nothing while others need what it holds. */
const pressedMs = 2000;

/** One connection's part of the backlog. */
export interface Reader {
  /** Counts bytes that were queued for it. */
  queued(bytes: number): void;
  /** Counts those that the system has taken. */
  sent(bytes: number): void;
  /** The connection has ended. */
  close(): void;
}

interface Account {
  bytes: number;
  idleMs: number;
  patienceMs: number;
  drop(): void;
}

/** The answers that the daemon's network clients have not read yet. It bounds their bytes, and drops stalled readers. */
export class Backlog {
  readonly #behind = new Set<Account>();
  readonly #waiting = new Set<{ bytes: number; admit(): void }>();
  #bytes = 0;
  #newestFirst = false;
  #timer: ReturnType<typeof setInterval> | undefined;

  /** `drop` ends the connection: when it has read nothing for `patienceMs`, or sooner if it is in the way. */
  reader(drop: () => void, patienceMs = Number.POSITIVE_INFINITY): Reader {
    const account: Account = { bytes: 0, idleMs: 0, patienceMs, drop };
    let isOpen = true;
    const count = (bytes: number): void => {
      if (!isOpen) return;
      account.bytes += bytes;
      if (bytes < 0) account.idleMs = 0;
      if (account.bytes > 0) this.#behind.add(account);
      else this.#behind.delete(account);
      this.#timer ??= setInterval(() => this.#tick(), tickMs).unref();
      this.#add(bytes);
    };
    return {
      queued: count,
      sent: (bytes) => count(-bytes),
      close() {
        count(-account.bytes);
        isOpen = false;
      },
    };
  }

  /** Whether an answer of this size may be queued now. */
  hasRoom(bytes: number): boolean {
    return bytes <= smallBytes || (this.#waiting.size === 0 && this.#fits(bytes));
  }

  /** Keeps room free while `fill` runs. */
  keepingRoom<Result>(bytes: number, fill: () => Promise<Result>): Promise<Result> {
    this.#bytes += bytes;
    return fill().finally(() => this.#add(-bytes));
  }

  /** Waits its turn for room, and keeps that free while `fill` runs. */
  async withRoom<Result>(bytes: number, signal: AbortSignal, fill: () => Promise<Result>): Promise<Result> {
    signal.throwIfAborted();
    await new Promise<void>((admit, leave) => {
      const turn = { bytes, admit };
      this.#waiting.add(turn);
      signal.addEventListener("abort", () => {
        this.#waiting.delete(turn);
        leave(signal.reason);
        this.#add(0);
      });
      this.#add(0);
    });
    return fill().finally(() => this.#add(-bytes));
  }

  /** Drops the readers that have stalled, because someone needs what they hold. */
  dropStalled(): void {
    for (const { idleMs, drop } of this.#behind) {
      if (idleMs < pressedMs) continue;
      // Those that came with it may well stall too, and must not hold up a newcomer.
      this.#newestFirst = this.#waiting.size > 0;
      drop();
    }
  }

  /** An answer over the whole limit goes when little else is left. */
  #fits(bytes: number): boolean {
    return this.#bytes + bytes <= maxBytes || this.#bytes <= maxBytes / 4;
  }

  #add(bytes: number): void {
    this.#bytes += bytes;
    for (const turn of this.#newestFirst ? [...this.#waiting].reverse() : this.#waiting) {
      if (!this.#fits(turn.bytes)) return;
      this.#waiting.delete(turn);
      this.#bytes += turn.bytes;
      turn.admit();
    }
    this.#newestFirst = false;
  }

  #tick(): void {
    for (const account of this.#behind) {
      account.idleMs += tickMs;
      if (account.idleMs >= account.patienceMs) account.drop();
    }
    if (this.#waiting.size > 0 || (this.#bytes > maxBytes && this.#behind.size > 1)) this.dropStalled();
    if (this.#behind.size > 0) return;
    clearInterval(this.#timer);
    this.#timer = undefined;
  }
}
