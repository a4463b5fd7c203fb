import { LRUCache } from "lru-cache";
import { likelyLanguage } from "../../core/language/detect.ts";
import { currentStamp } from "../../host/files.ts";
import type { Answer, Examination } from "../analyses/examine-file.ts";
import { GarbageMeter } from "../index/garbage-meter.ts";
import { mebibyte, resultShare, type Settings } from "../settings.ts";
import type { Target } from "../sources/load-source.ts";
import type { RunOptions } from "./pool/job.ts";
import type { Pool } from "./pool/pool.ts";

/** Asks one question of any number of files. A remembered answer comes at once, without a promise. */
export type Examiner = (target: Target) => Answer | Promise<Answer>;

/** The map's slots and the answer's object, besides their strings. */
const entryOverheadBytes = 400;

function sizeOf({ json = "" }: Answer, key: string): number {
  return entryOverheadBytes + key.length + json.length;
}

/** Answers questions about files: from memory while a file's stamp is unchanged, and else on the pool. */
export class FileService {
  readonly #pool: Pool;
  readonly #answers: LRUCache<string, Answer> | undefined;
  /** Short keys for questions, which may hold a long query. A number is never given twice. */
  readonly #questionNumbers = new LRUCache<string, number>({
    maxSize: 2 * mebibyte,
    sizeCalculation: (_number, question) => entryOverheadBytes + question.length,
  });
  readonly #garbage = new GarbageMeter();
  #questionCount = 0;

  constructor(pool: Pool, { cacheBytes }: Settings) {
    this.#pool = pool;
    const maxSize = Math.floor(cacheBytes * resultShare);
    this.#answers = maxSize > 0 ? new LRUCache({ maxSize, sizeCalculation: sizeOf }) : undefined;
  }

  examiner(asked: Omit<Examination, "target">, { signal, timeoutMs }: RunOptions): Examiner {
    const answers = this.#answers;
    const question = this.#numberOf(JSON.stringify(asked));
    const needsGrammar = asked.question.kind !== "holds";
    const keepsTree = answers !== undefined && needsGrammar && asked.question.kind !== "parse";
    // One scan's answers must not push each other out, or the next scan would find none of them.
    let room = answers?.maxSize ?? 0;
    const claimRoom = (answer: Answer, key: string): boolean => {
      const size = sizeOf(answer, key);
      if (size > room) return false;
      room -= size;
      return true;
    };
    return (target) => {
      const { file, path = file, source, language = "", encoding = "" } = target;
      const key = `${question}\0${language}\0${encoding}\0${path}\0${path === file ? "" : file}`;
      const known = source === undefined ? answers?.get(key) : undefined;
      if (known && known.stamp === currentStamp(path)) {
        claimRoom(known, key);
        return known;
      }
      const affinity = keepsTree && source === undefined ? path : undefined;
      const options = {
        signal,
        timeoutMs,
        affinity,
        language: needsGrammar ? likelyLanguage(file, target.language) : undefined,
      };
      return this.#pool.run("examineFile", { ...asked, target }, options).then((answer) => {
        if (answer.stamp !== undefined && claimRoom(answer, key)) answers?.set(key, answer);
        this.#garbage.add(answer.json?.length ?? 0);
        return answer;
      });
    };
  }

  #numberOf(question: string): number {
    const number = this.#questionNumbers.get(question) ?? ++this.#questionCount;
    this.#questionNumbers.set(question, number);
    return number;
  }
}
