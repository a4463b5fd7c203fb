// The manifest's `skim` field. docs/adding-a-language.md explains it with an example.
// Every string is a regex. One that finds a token starts, after any lookbehinds, with a word, a group of words,
// a character or a class of characters; a plain word matches only as a whole.

/** A string or comment that takes more than one regex to read. */
export interface Delimited {
  open: string;
  /** `$1` stands for what `open` captured. If that is an opening bracket, it stands for its partner, and pairs nest. */
  close: string;
  /** What neither closes it nor opens a hole. */
  escape?: string;
  /** What starts code inside it. It ends in the opening bracket whose partner ends the code. */
  hole?: string;
  /** Whether `open` inside it needs a `close` of its own. */
  nests?: boolean;
  /** Whether its text starts on the next line, as a heredoc's does. */
  nextLine?: boolean;
}

export interface SkimSyntax {
  ignoreCase?: boolean;
  /** What is no code at the start of a text. */
  prelude?: string;
  comments?: readonly (string | Delimited)[];
  /** Strings, and any other token in which brackets, quotes and keywords mean nothing. */
  literals?: readonly (string | Delimited)[];
  /** Statements that an outline can do without. */
  ignored?: readonly string[];
  /** Words that pair as brackets do. */
  blocks?: { open: readonly string[]; close: readonly string[] };
  /** What may start a definition. No pair around one is emptied. */
  definitions?: readonly string[];
  /** Parentheses count as a definition if the one regex matches at their `(` and the other at their `)`. */
  parameters?: { open: string; close: string };
  /** What makes the next braces a list of members, and for how many levels of braces, up to a `;`. */
  owners?: Readonly<Record<string, number>>;
  /** Where to give up, unless it is one of the tokens above. A `"` always is such a place. */
  unsure?: readonly string[];
  /** The pairs to empty. Each key matches at an opener, through what stays; its value is the text to put in. */
  empty?: Readonly<Record<string, string>>;
  /** Definitions that need no parser. It takes `items` to tell where they start. */
  plain?: readonly {
    type: string;
    /** Matches from the start through the `{` or `;`. Its groups are `name`, `signature`, `owner` and `exported`. */
    header: string;
    /** Matches at the `{` of the owner whose members these are. Without it, they are the file's. */
    within?: string;
  }[];
  /** For searches, which leave out whole statements and members. */
  items?: {
    /** What surely starts one, if it is the next code after a `;`, a `}` or a block. */
    starts: string;
    /** What the code after it depends on, such as `#if` or `namespace A;`. */
    stays?: readonly string[];
    /** A statement to put in their place, where the node of a list has no brackets and so ends with its statements. */
    filler?: string;
  };
}
