import type { Defined } from "../../core/resolve/unit.ts";
import type { Located } from "../sources/walk.ts";

const withSlashes = (path: string): string => path.replaceAll("\\", "/");

/** The names and paths that a map should start from. A word may be either. */
export class Focus {
  readonly #words: { word: string; asName: string; asPath: string }[];
  readonly #met = new Set<string>();
  readonly #held = new Map<Located, boolean>();

  constructor(words: readonly string[] = []) {
    this.#words = words.map((word) => ({
      word,
      asName: `.${word.replace(/::|#/g, ".").toLowerCase()}`,
      asPath: `/${withSlashes(word).replace(/^\.?\/|\/$/g, "")}/`,
    }));
  }

  has(definition: Defined): boolean {
    const inFile = this.holds(definition.unit);
    return this.names(definition) || inFile || (definition.outer !== undefined && this.names(definition.outer));
  }

  names({ qualifiedName }: Defined): boolean {
    return this.#any(({ asName }) => `.${qualifiedName.toLowerCase()}`.endsWith(asName));
  }

  /** Whether a word is the file's name, or a part of its path. An absolute one may also be where it really is. */
  holds(located: Located): boolean {
    const [file, path] = [located.file, located.path].map((each) => `/${withSlashes(each).replace(/^\//, "")}/`);
    const known =
      this.#held.get(located) ?? this.#any(({ asPath }) => Boolean(file?.includes(asPath) || path?.startsWith(asPath)));
    this.#held.set(located, known);
    return known;
  }

  /** The words that nothing has matched so far. */
  get unmet(): string[] {
    return this.#words.map(({ word }) => word).filter((word) => !this.#met.has(word));
  }

  #any(matches: (word: { asName: string; asPath: string }) => boolean): boolean {
    const met = this.#words.filter(matches);
    for (const { word } of met) this.#met.add(word);
    return met.length > 0;
  }
}
