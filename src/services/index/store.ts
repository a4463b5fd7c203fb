import { LRUCache } from "lru-cache";
import { LoraxError } from "../../core/errors.ts";
import { likelyLanguage } from "../../core/language/detect.ts";
import type { Log } from "../../host/log.ts";
import type { Examine, Pass, Skip } from "../run/each-file.ts";
import type { Pool } from "../run/pool/pool.ts";
import type { AnalysisName, AnalysisOptions, AnalysisOutput } from "../run/worker/tasks.ts";
import { mebibyte, recordShare, type Settings } from "../settings.ts";
import { loadSource, type Target } from "../sources/load-source.ts";
import { Disk } from "./disk/disk.ts";
import { GarbageMeter } from "./garbage-meter.ts";
import { Memory } from "./memory.ts";
import { Reading, type Rendering, type StoredRecord } from "./reading.ts";
import { overheadBytes, Shelf } from "./shelf.ts";

/** What to find out about files. */
export interface Question<Name extends AnalysisName> {
  analysis: Name;
  options?: AnalysisOptions<Name>;
  /** Gives each reading the file's text too. That is never stored. */
  withText?: boolean;
  /** Keeps the records for as long as a workspace that has their files is open. */
  hold?: boolean;
  /** `text` spares loading a grammar. `tree` sends a file to the worker that may have its tree. */
  needs?: "text" | "tree";
  /** Passes the memory by, so that every record reaches the disk. */
  forIndex?: boolean;
}

export interface Limits extends Pass {
  timeoutMs?: number | undefined;
}

/** A way to show readings. */
export interface View<Value> {
  /** Equal for views that give the same. */
  key: string;
  render(reading: Reading<Value>): Omit<Rendering, "isUnparsed">;
}

const otherLanguage: Skip = { skipped: "other language" };

/** The records of files. It answers from memory or an index while a file's stamp is unchanged, and else asks a worker. */
export class Store {
  readonly memory: Memory;
  readonly disk: Disk;
  readonly #pool: Pool;
  readonly #settings: Settings;
  /** Short keys for questions, which may hold a long query. A number is never given twice. */
  readonly #questionNumbers = new LRUCache<string, number>({
    maxSize: 2 * mebibyte,
    sizeCalculation: (_number, question) => overheadBytes + question.length,
  });
  readonly #garbage = new GarbageMeter();
  #questionCount = 0;

  constructor(pool: Pool, settings: Settings, log: Log) {
    this.disk = new Disk(settings, log);
    this.#pool = pool;
    this.#settings = settings;
    this.memory = new Memory(Math.floor(settings.cacheBytes * recordShare));
  }

  /** Asks one question of any number of files. */
  reader<Name extends AnalysisName>(question: Question<Name>, limits: Limits): Examine<Reading<AnalysisOutput<Name>>> {
    const shelf = this.#shelfFor(question);
    return (target) => this.#read(question, limits, shelf, target, shelf.find(target));
  }

  /** Like `reader`, but it gives only what is stored, and analyses nothing. */
  stored<Name extends AnalysisName>(
    question: Question<Name>,
    { only }: Limits,
  ): (target: Target) => Reading<AnalysisOutput<Name>> | undefined {
    const shelf = this.#shelfFor(question);
    return (target) => {
      const known = shelf.find(target);
      const isUsable =
        known && (known.packed ?? known.unpacked) !== undefined && (only?.includes(known.language) ?? true);
      return isUsable ? new Reading(target.file, known, undefined, false) : undefined;
    };
  }

  /** Like `reader`, for readings that go to a client whole. */
  renderer<Name extends AnalysisName>(
    question: Question<Name>,
    view: View<AnalysisOutput<Name>>,
    limits: Limits,
  ): Examine<Rendering> {
    const shelf = this.#shelfFor(question);
    return (target) => {
      const key = `${view.key}\0${target.file}`;
      const known = shelf.find(target);
      if (known?.rendered?.view === key && (limits.only?.includes(known.language) ?? true))
        return known.rendered.rendering;
      return Promise.resolve(this.#read(question, limits, shelf, target, known)).then((reading) => {
        if ("skipped" in reading) return reading;
        const { record, isUnparsed } = reading;
        const rendering = { ...view.render(reading), isUnparsed };
        const growth = rendering.json.length - (record.rendered?.rendering.json.length ?? 0);
        shelf.put(target, { ...record, rendered: { view: key, rendering } }, record.bytes + growth);
        this.#garbage.add(rendering.json.length);
        return rendering;
      });
    };
  }

  #read<Name extends AnalysisName>(
    { analysis, options, withText, hold = false, needs }: Question<Name>,
    { signal, timeoutMs, only, sweep }: Limits,
    shelf: Shelf,
    target: Target,
    known: StoredRecord | undefined,
  ): ReturnType<Examine<Reading<AnalysisOutput<Name>>>> {
    const { file, path = file, source, language, encoding } = target;
    if (known?.refusal?.file === file) return Promise.reject(refusalOf(known));
    if (known && !known.refusal && only && !only.includes(known.language)) return otherLanguage;
    if (known && (known.packed ?? known.unpacked) !== undefined) {
      const text = withText ? this.textOf(target, known) : undefined;
      if (!withText || text !== undefined) return new Reading(file, known, text, hold);
    }
    const keepsTree = needs === "tree" && source === undefined && this.memory.maxBytes > 0;
    const running = this.#pool.run(
      "analyseFile",
      { target: { file, path, source, language, encoding }, analysis, options, only, withText, sweep },
      {
        signal,
        timeoutMs,
        affinity: keepsTree ? path : undefined,
        language: needs === "text" ? undefined : likelyLanguage(file, language),
      },
    );
    return running.then(({ record: made, text }) => {
      const record = shelf.add(target, made);
      if (record.refusal) throw refusalOf(record);
      return record.packed === undefined ? otherLanguage : new Reading(file, record, text, hold);
    });
  }

  /** The text that a record was made from, unless the file has just changed. */
  textOf(target: Target, record: StoredRecord): string | undefined {
    try {
      const { text, stamp } = loadSource(target, this.#settings.maxFileBytes);
      return stamp === record.stamp ? text : undefined;
    } catch {
      return undefined;
    }
  }

  #shelfFor({ analysis, options, hold = false, forIndex }: Question<AnalysisName>): Shelf {
    const asked = JSON.stringify(options ?? {});
    const number = this.#questionNumbers.get(analysis + asked) ?? ++this.#questionCount;
    this.#questionNumbers.set(analysis + asked, number);
    // What depends on the file alone is worth keeping on disk.
    const openDisk = asked === "{}" ? () => this.disk.shelf(analysis) : undefined;
    const memory = forIndex ? new Memory(0) : this.memory;
    return new Shelf({ memory, openDisk, garbage: this.#garbage }, options ? String(number) : analysis, hold);
  }
}

function refusalOf({ refusal }: StoredRecord): LoraxError {
  const { file: _file, ...data } = refusal as NonNullable<StoredRecord["refusal"]>;
  return LoraxError.fromData(data);
}
