import { languages } from "#languages";
import { LoraxError } from "../../core/errors.ts";
import type { Warning } from "../../core/model.ts";
import type { PreparedQuery } from "../analyses/describe-query.ts";
import type { RunContext } from "./context.ts";

/** What the workers say of a request's queries, asked once for each language. */
export class Verdicts {
  readonly #queries: string[];
  readonly #timeoutMs: number | undefined;
  readonly #context: RunContext;
  readonly #known = new Map<string, Promise<PreparedQuery | LoraxError>>();
  readonly #warnings = new Map<string, Warning>();

  constructor(queries: string[], timeoutMs: number | undefined, context: RunContext) {
    this.#queries = queries;
    this.#timeoutMs = timeoutMs;
    this.#context = context;
  }

  get warnings(): Warning[] {
    return [...this.#warnings.keys()].sort().map((message) => this.#warnings.get(message) as Warning);
  }

  /** Gives the refusal if the query is not valid. Any other failure is thrown. */
  prepare(query: string, language: string): Promise<PreparedQuery | LoraxError> {
    const { services, signal } = this.#context;
    const key = `${language} ${query}`;
    const verdict =
      this.#known.get(key) ??
      services.pool.run("prepareQuery", { language, query }, { signal, timeoutMs: this.#timeoutMs, language }).then(
        (prepared) => {
          for (const warning of prepared.warnings) this.#warnings.set(warning.message, warning);
          return prepared;
        },
        (error: LoraxError) => (error.code === "InvalidQuery" ? error : Promise.reject(error)),
      );
    this.#known.set(key, verdict);
    return verdict;
  }

  async validFor(language: string): Promise<string[]> {
    const verdicts = await Promise.all(this.#queries.map((query) => this.prepare(query, language)));
    return this.#queries.filter((_, index) => !(verdicts[index] instanceof LoraxError));
  }

  /** Throws the first candidate's refusal of a query that suits none of them. With none, any language will do. */
  async requireEachValid(candidates: string[]): Promise<void> {
    for (const [index, query] of this.#queries.entries()) {
      const refusal = await this.#refusal(query, candidates.length > 0 ? candidates : languages.map(({ id }) => id));
      if (!refusal) continue;
      const which = this.#queries.length > 1 ? ` (in query ${index + 1} of ${this.#queries.length})` : "";
      throw new LoraxError(refusal.code, refusal.message + which, refusal.details);
    }
  }

  async #refusal(query: string, candidates: string[]): Promise<LoraxError | undefined> {
    let first: LoraxError | undefined;
    for (const language of candidates) {
      // A failure of another kind has been reported for each of that language's files.
      const verdict = await this.prepare(query, language).catch(() => undefined);
      if (!(verdict instanceof LoraxError)) return undefined;
      first ??= verdict;
    }
    return first;
  }
}
