import type { Log } from "../host/log.ts";
import { Store } from "./index/store.ts";
import { Pool } from "./run/pool/pool.ts";
import type { Settings } from "./settings.ts";

/** The state that all of a process's clients share. Whoever creates it closes it. */
export class Services {
  readonly settings: Settings;
  readonly log: Log;
  readonly pool: Pool;
  readonly store: Store;
  readonly #closers: (() => void)[] = [];

  constructor(settings: Settings, log: Log = () => {}) {
    this.settings = settings;
    this.log = log;
    this.pool = new Pool(settings, log);
    this.store = new Store(this.pool, settings, log);
  }

  /** Registers a service built on these, to be closed before them. */
  onClose(close: () => void): void {
    this.#closers.unshift(close);
  }

  close(): void {
    for (const close of this.#closers.splice(0)) close();
    this.store.disk.close();
    this.pool.close();
  }
}
