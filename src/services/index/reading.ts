import type { Warning } from "../../core/model.ts";
import type { FileRecord } from "../run/worker/tasks.ts";
import type { Kept } from "./memory.ts";

/** A reading as a client gets it. */
export interface Rendering {
  json: string;
  /** How many items it lists. */
  count: number;
  isUnparsed: boolean;
}

/** A record as the store keeps it. */
export interface StoredRecord extends FileRecord, Kept {
  /** In place of `packed`, once a held record has been read. */
  unpacked?: unknown;
  /** The last that was made of it, because the same request often comes again. */
  rendered?: { view: string; rendering: Rendering };
}

/** What an analysis found in one file. */
export class Reading<Value> {
  /** As the client named it. */
  readonly file: string;
  /** The file's text, if the question asked for it. */
  readonly text: string | undefined;
  readonly record: StoredRecord;
  readonly #isHeld: boolean;

  constructor(file: string, record: StoredRecord, text: string | undefined, isHeld: boolean) {
    this.file = file;
    this.text = text;
    this.record = record;
    this.#isHeld = isHeld;
  }

  get language(): string {
    return this.record.language;
  }

  get isUnparsed(): boolean {
    return this.record.isUnparsed;
  }

  /** About reading the file. Those about its content are in the value. */
  get warnings(): Warning[] {
    return this.record.warnings ?? [];
  }

  /** Others may share it, so it must not be changed. Take it once: it may be unpacked each time. */
  get value(): Value {
    const { record } = this;
    if (record.packed === undefined) return record.unpacked as Value;
    const value: Value = JSON.parse(record.packed);
    if (this.#isHeld) Object.assign(record, { unpacked: value, packed: undefined });
    return value;
  }

  /** False only if no text in the value matches. It is much cheaper than taking the value. */
  mayContain(pattern: RegExp): boolean {
    return this.record.packed === undefined || pattern.test(this.record.packed);
  }
}
