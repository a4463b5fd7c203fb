import type { Corpus } from "../corpus/install.ts";

/** A function, method or class. Lines count from 1 and follow the protocol: decorators in, comments out. */
export interface Located {
  name: string;
  startLine: number;
  endLine: number;
}

/** One thing that a measure counts, such as a call: its line, and a text that both sides must give alike. */
export type Item = [line: number, text: string];

/** Lists of items by the measure's name. `measures.ts` gives loraxd's side of each. */
export type Measures = Record<string, Item[]>;

/** What an oracle says about one file. */
export interface Verdict {
  /** Whether the file is valid code. Absent if the oracle cannot judge that, as a tagger cannot. */
  valid?: boolean;
  /** Absent if the oracle cannot read the file, which then counts in neither recall nor precision. */
  definitions?: Located[];
  /** Whatever else it can list. Each has a row in the second table. */
  measures?: Measures;
}

/** A parser that shares nothing with loraxd. */
export interface Oracle {
  name: string;
  /** The absolute paths of the files that decide its answers, for the cache. Default: the language's module. */
  sources?: string[];
  /** One verdict for each of a few hundred absolute paths, in their order. */
  read(files: string[]): Verdict[] | Promise<Verdict[]>;
}

/** What `languages/<id>.ts` exports as `reference`, or several of as `dialects`. */
export interface Reference {
  /** For the table. Default: the language's. */
  name?: string;
  corpora: Corpus[];
  /** In lower case, with the dot. `""` selects the files with no extension whose `#!` line names the language. */
  extensions: string[];
  /** The segment types that the oracle reports. Default: function, method, constructor and class. */
  types?: string[];
  oracle: Oracle;
  /** Whether to ask the oracle about thousands of files that lost a token, too. It must be quick, and give `valid`. */
  judgesBrokenCode?: boolean;
}
