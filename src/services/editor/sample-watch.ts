import { currentStamp } from "../../host/files.ts";

const intervalMs = 500;

/** Tells when the samples of queries change on disk. It polls, since there are few and they may be anywhere. */
export class SampleWatch<Key> {
  readonly #onChange: (key: Key) => void;
  readonly #watched = new Map<Key, { path: string; stamp: string | undefined }>();
  #timer: ReturnType<typeof setInterval> | undefined;

  constructor(onChange: (key: Key) => void) {
    this.#onChange = onChange;
  }

  /** Without a path, the key's watch ends. */
  set(key: Key, path: string | undefined): void {
    if (path === undefined) this.#watched.delete(key);
    else this.#watched.set(key, { path, stamp: currentStamp(path) });
    clearInterval(this.#timer);
    this.#timer = this.#watched.size > 0 ? setInterval(() => this.#look(), intervalMs) : undefined;
  }

  #look(): void {
    for (const [key, watched] of this.#watched) {
      const stamp = currentStamp(watched.path);
      if (stamp === watched.stamp) continue;
      watched.stamp = stamp;
      this.#onChange(key);
    }
  }
}
