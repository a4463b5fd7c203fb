import { LoraxError } from "../../core/errors.ts";
import { Engine } from "../../core/language/engine.ts";
import { readAsset } from "../../host/read-asset.ts";
import { examineFile, type Question } from "../../services/analyses/examine-file.ts";
import type { TaskContext } from "../../services/analyses/task.ts";
import { type QuestionFields, questionOf } from "../../services/operations/questions.ts";
import type { CheckResult, ParseResult, QueryResult, TreeResult } from "../../services/protocol/results.ts";
import { timeoutError } from "../../services/run/stop-reasons.ts";
import { QueryCache } from "../../services/run/worker/query-cache.ts";
import { TreeCache } from "../../services/run/worker/tree-cache.ts";
import { defaultSettings } from "../../services/settings.ts";
import type { RequestOf } from "./protocol.ts";

/** A file to read, or a text with a file name or a language. */
export type CoreRequest = RequestOf<"check"> & ({ file: string } | { source: string; language: string });

/**
 * The parser in the calling thread: no process, no workers, and synchronous answers that equal the protocol's results.
 * Each method throws a `LoraxError`. Nothing here can replace a grammar that hostile input has crashed, so give such
 * input to a `StdioClient`.
 *
 * ```ts
 * const core = await Core.load();
 * const { segments } = core.parse({ source: "int f() {}", language: "c" });
 * ```
 */
export class Core {
  readonly #context: Omit<TaskContext, "budget">;

  private constructor(engine: Engine) {
    this.#context = { engine, settings: defaultSettings(), queries: new QueryCache(), trees: new TreeCache(0) };
  }

  static async load(): Promise<Core> {
    return new Core(await Engine.create(readAsset));
  }

  parse(request: CoreRequest & RequestOf<"parse">): ParseResult {
    return this.#answer("parse", request);
  }

  query(request: CoreRequest & RequestOf<"query">): QueryResult {
    return this.#answer("query", request);
  }

  tree(request: CoreRequest & RequestOf<"tree">): TreeResult {
    return this.#answer("tree", request);
  }

  check(request: CoreRequest): CheckResult {
    return this.#answer("check", request);
  }

  #answer<Result>(kind: Question["kind"], request: CoreRequest & QuestionFields): Result {
    const { file = "<source>", source, language, encoding, timeoutMs = this.#context.settings.timeoutMs } = request;
    const deadline = performance.now() + timeoutMs;
    const budget = (): LoraxError | undefined => (performance.now() > deadline ? timeoutError(timeoutMs) : undefined);
    try {
      const examination = { target: { file, source, language, encoding }, question: questionOf(kind, request) };
      return JSON.parse(examineFile(examination, { ...this.#context, budget }).json as string);
    } catch (error) {
      throw LoraxError.from(error);
    }
  }
}
