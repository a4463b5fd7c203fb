import type { Span } from "../../text/blank.ts";

/** Made-up code in which a hidden piece may parse. */
export interface FragmentContext {
  /** With `…` for the piece. */
  around: string;
  /** Only for a piece that matches this. */
  when?: RegExp;
  /** Only for a piece that has this character next. */
  before?: string;
}

/** How to read the code that a language's other hooks take out, so that it is searched all the same. */
export interface FragmentSyntax {
  /** Tried in order. A piece that suits none is parsed as a file. */
  contexts: readonly FragmentContext[];
  /** Parts a hidden span into pieces that parse alone. */
  split?(code: string, span: Span): Span[];
  /** The text after the rewrites that lose nothing, at the same length. The pieces are read from this. */
  asCode?(text: string): string;
}
