import type { Budget } from "../budget.ts";
import { LoraxError } from "../errors.ts";
import { searchedLanguages } from "../language/detect.ts";
import type { Engine } from "../language/engine.ts";
import type { Warning } from "../model.ts";
import type { ParsedSource } from "../syntax/parse.ts";
import { eachProgram, embeddingOf } from "./each-program.ts";
import type { Program } from "./program.ts";

/** Decides which of the languages in a file a query or some rules run on. `Compiled` is their form for one language. */
export class HostSearch<Compiled> {
  /** For the file's own tree, if that is searched. */
  readonly own: Compiled | undefined;
  /** Set if it suits nothing in the file. */
  readonly refusal: LoraxError | undefined;
  /** Set if it suits none of the code, unless the file's own language was asked for. */
  readonly refusalOfCode: LoraxError | undefined;
  readonly #host: ParsedSource;
  readonly #compiled = new Map<string, Compiled>();

  /**
   * `compile` throws if the search does not suit a language. With the file's own language among those `asked` for, all
   * count. `isPerLanguage` says that each language gets rules of its own, so that none stands in another's way.
   */
  constructor(
    host: ParsedSource,
    asked: readonly string[] | undefined,
    compile: (language: string) => Compiled,
    isPerLanguage = false,
  ) {
    const { manifest } = host.grammar;
    const isAsked = (language: string): boolean => !asked || asked.includes(language) || asked.includes(manifest.id);
    const refusals = new Map<string, LoraxError>();
    const suits = (language: string): boolean => {
      try {
        if (!this.#compiled.has(language)) this.#compiled.set(language, compile(language));
        return true;
      } catch (error) {
        if (!(error instanceof LoraxError) || error.code === "Timeout" || error.code === "Cancelled") throw error;
        refusals.set(language, error);
        return false;
      }
    };
    this.#host = host;
    if (!manifest.isWrapper && isAsked(manifest.id) && suits(manifest.id)) this.own = this.#compiled.get(manifest.id);
    const pieces = embeddingOf(host).pieces.filter(({ language }) => language !== undefined && isAsked(language));
    const languagesOf = (styles: boolean): string[] => [
      ...new Set(pieces.flatMap(({ language, isStyle = false }) => (isStyle === styles ? (language as string) : []))),
    ];
    const code = languagesOf(false);
    const suitsCode = code.filter(suits).length > 0;
    const suitsStyles = (this.own === undefined || isPerLanguage) && languagesOf(true).filter(suits).length > 0;
    const ofCode = suitsCode || suitsStyles ? undefined : refusals.get(code[0] ?? "");
    this.refusalOfCode = asked?.includes(manifest.id) ? undefined : ofCode;
    if (this.own !== undefined || suitsCode || suitsStyles) return;
    // A page without scripts has no match for a query that would suit them.
    const possible = searchedLanguages(manifest).filter(isAsked);
    if (ofCode || !possible.some(suits)) this.refusal = closest([...refusals.values()]);
  }

  /** As `eachProgram`, for the code that the search suits, and for which it `isWanted`. */
  eachProgram(
    engine: Engine,
    budget: Budget,
    visit: (compiled: Compiled, parsed: ParsedSource, program: Program) => readonly Warning[],
    isWanted: (compiled: Compiled) => boolean = () => true,
  ): Warning[] {
    const compiled = this.#compiled;
    return eachProgram(
      engine,
      this.#host,
      budget,
      (parsed, program) => visit(compiled.get(parsed.grammar.manifest.id) as Compiled, parsed, program),
      (language) => compiled.has(language) && isWanted(compiled.get(language) as Compiled),
    );
  }
}

/** The language that read furthest into a query is the likeliest to be the one that it was written for. */
export function closest(refusals: readonly LoraxError[]): LoraxError | undefined {
  const reach = ({ details: { line = 0, column = 0, suggestions } }: LoraxError): number =>
    line * 1e6 + column + (suggestions?.length ? 0.5 : 0);
  return refusals.toSorted((a, b) => reach(b) - reach(a))[0];
}
