import { currentStamp } from "../../host/files.ts";
import type { FileRecord } from "../run/worker/tasks.ts";
import type { Target } from "../sources/load-source.ts";
import type { DiskShelf } from "./disk/disk.ts";
import type { GarbageMeter } from "./garbage-meter.ts";
import type { Memory } from "./memory.ts";
import type { StoredRecord } from "./reading.ts";

/** The map's slots and the record's object, besides their strings. */
export const overheadBytes = 400;

/** The room that a held record takes as objects, for each character of it. */
const unpackedFactor = 2;

interface Places {
  memory: Memory;
  /** Called when the memory first lacks a record. */
  openDisk: (() => DiskShelf | undefined) | undefined;
  garbage: GarbageMeter;
}

/** A listed file comes again with each request while its folder is unchanged, and hashing a new key takes time. */
const lastKeys = new WeakMap<Target, { question: string; key: string }>();

/** One request's access to the records of one question. */
export class Shelf {
  readonly #memory: Memory;
  readonly #garbage: GarbageMeter;
  #disk: DiskShelf | Places["openDisk"];
  readonly #question: string;
  readonly #hold: boolean;
  /** One request's records must not push each other out, or the next would find none of them. */
  #room: number;

  constructor({ memory, openDisk, garbage }: Places, question: string, hold: boolean) {
    this.#memory = memory;
    this.#disk = openDisk;
    this.#garbage = garbage;
    this.#question = question;
    this.#hold = hold;
    this.#room = memory.room;
  }

  /** The record of a file as it is now. */
  find(target: Target): StoredRecord | undefined {
    if (target.source !== undefined) return undefined;
    const key = this.#keyOf(target);
    const known = this.#memory.get(key) as StoredRecord | undefined;
    if (!known || known.stamp !== currentStamp(known.path)) {
      const stored = this.#openDisk()?.find(target);
      return stored && this.#remember(target, stored);
    }
    this.#room -= known.bytes;
    if (this.#hold && !this.#memory.isHeld(key)) this.#memory.set(key, known, true);
    return known;
  }

  /** Takes a record that a worker has just made. */
  add(target: Target, made: FileRecord): StoredRecord {
    if (made.stamp !== undefined) this.#openDisk()?.put(target, made);
    return this.#remember(target, made);
  }

  /** Keeps a record if it may and it fits. `record.bytes` is what has been counted of it before, and becomes `bytes`. */
  put(target: Target, record: StoredRecord, bytes: number): void {
    const growth = bytes - record.bytes;
    const wasRefused = record.bytes < 0;
    const fits = this.#hold || growth <= this.#room;
    record.bytes = record.stamp !== undefined && fits && !wasRefused ? bytes : -1;
    if (record.bytes < 0) return;
    this.#room -= growth;
    this.#memory.set(this.#keyOf(target), record, this.#hold);
  }

  #remember(target: Target, made: FileRecord): StoredRecord {
    const { file, path = file } = target;
    const length = made.packed?.length ?? 0;
    const record: StoredRecord = Object.assign(made, { path, bytes: 0 });
    this.put(target, record, overheadBytes + path.length + length * (this.#hold ? unpackedFactor : 1));
    this.#garbage.add(length);
    return record;
  }

  #openDisk(): DiskShelf | undefined {
    if (typeof this.#disk === "function") this.#disk = this.#disk();
    return this.#disk;
  }

  #keyOf(target: Target): string {
    const question = this.#question;
    const last = lastKeys.get(target);
    if (last?.question === question) return last.key;
    const { file, path = file, language = "", encoding = "" } = target;
    // A link's own name decides how its target is read.
    const name = file.slice(Math.max(file.lastIndexOf("/"), file.lastIndexOf("\\")) + 1);
    const key = `${question}\0${language}\0${encoding}\0${path}\0${name}`;
    if (this.#hold) lastKeys.set(target, { question, key });
    return key;
  }
}
