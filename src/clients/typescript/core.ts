import { LoraxError } from "../../core/errors.ts";
import { Engine } from "../../core/language/engine.ts";
import { readAsset } from "../../host/read-asset.ts";
import { targetOf } from "../../services/operations/one-file.ts";
import { type ReportKind, type ReportRequest, reportOf } from "../../services/operations/reports.ts";
import { readContext } from "../../services/protocol/read-context.ts";
import type { CheckResult, ParseResult, QueryResult, TreeResult } from "../../services/protocol/results.ts";
import { timeoutError } from "../../services/run/stop-reasons.ts";
import { QueryCache } from "../../services/run/worker/query-cache.ts";
import type { TaskContext } from "../../services/run/worker/task-context.ts";
import { analyse } from "../../services/run/worker/tasks.ts";
import { TreeCache } from "../../services/run/worker/tree-cache.ts";
import { defaultSettings } from "../../services/settings.ts";
import { loadSource } from "../../services/sources/load-source.ts";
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

  #answer<Result>(
    kind: ReportKind,
    request: CoreRequest & ReportRequest & Pick<RequestOf<"parse">, "context">,
  ): Result {
    const { settings } = this.#context;
    const { timeoutMs = settings.timeoutMs } = request;
    const deadline = performance.now() + timeoutMs;
    const budget = (): LoraxError | undefined => (performance.now() > deadline ? timeoutError(timeoutMs) : undefined);
    try {
      const { question, render } = reportOf(
        kind,
        { ...request, ...readContext(request.context) },
        settings.maxResultBytes,
      );
      const source = loadSource(targetOf(request, {}, {}), settings.maxFileBytes);
      const value = analyse(question.analysis, source, question.options, { ...this.#context, budget });
      const text = question.withText ? source.text : undefined;
      return JSON.parse(render({ ...source, language: source.language.id, value, text }).json);
    } catch (error) {
      throw LoraxError.from(error);
    }
  }
}
