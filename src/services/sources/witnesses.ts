import { LoraxError } from "../../core/errors.ts";
import { decode } from "../../core/text/decode.ts";
import { currentStamp, kindOf, readRegularFile, settledStamp } from "../../host/files.ts";
import { mebibyte } from "../settings.ts";
import type { Disk } from "./ignore-rules.ts";

/** Git's own limit. */
const maxRuleBytes = 100 * mebibyte;

/** Windows does not change a folder's times on every file system, so there a walk proves nothing later. */
const foldersHaveStamps = process.platform !== "win32";

/** All that a walk looked at, which tells far more cheaply than another walk that it would find the same. */
export class Witnesses implements Disk {
  readonly #stamps = new Map<string, string | undefined>();
  readonly #kinds = new Map<string, string | undefined>();
  readonly #onFailure: (path: string, error: LoraxError) => void;
  #areSure = foldersHaveStamps;

  constructor(onFailure: (path: string, error: LoraxError) => void) {
    this.#onFailure = onFailure;
  }

  /** Call it before the path is read. */
  note(path: string): void {
    const stamp = settledStamp(path);
    if (stamp === undefined && currentStamp(path) !== undefined) this.doubt();
    this.#stamps.set(path, stamp);
  }

  /** After a failure that may pass, the walk must be made again. */
  doubt(): void {
    this.#areSure = false;
  }

  readonly read = (path: string): string | undefined => {
    this.note(path);
    try {
      return decode(readRegularFile(path, path, maxRuleBytes).bytes).text;
    } catch (thrown) {
      const error = LoraxError.from(thrown);
      if (error.code === "FileNotFound" || error.code === "NotAFile") return undefined;
      this.doubt();
      this.#onFailure(path, error);
      return undefined;
    }
  };

  kindOf(path: string): "file" | "folder" | undefined {
    const kind = kindOf(path);
    this.#kinds.set(path, kind);
    return kind;
  }

  get areUnchanged(): boolean {
    if (!this.#areSure) return false;
    for (const [path, stamp] of this.#stamps) if (currentStamp(path) !== stamp) return false;
    for (const [path, kind] of this.#kinds) if (kindOf(path) !== kind) return false;
    return true;
  }
}
