import type { LoadedSource } from "../sources/load-source.ts";

/** The tasks of one message share their options. */
const nameSets = new WeakMap<object, Set<string>>();

/** The words of a text that are among `names`, which are in lower case. `a-b` is a word, and so are its halves. */
export function wordsAmong({ text }: LoadedSource, options: { names: string[] }): { words: string[] } {
  const names = nameSets.get(options) ?? new Set(options.names);
  nameSets.set(options, names);
  const words = new Set<string>();
  for (const [whole] of text.matchAll(/[\p{L}\p{N}_][\p{L}\p{N}_-]*/gu)) {
    for (const word of whole.includes("-") ? [whole, ...whole.split("-")] : [whole]) {
      if (names.has(word.toLowerCase())) words.add(word);
    }
  }
  return { words: [...words] };
}
