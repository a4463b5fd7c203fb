import type { Span } from "../../text/blank.ts";
import type { Role } from "./rules.ts";

/**
 * What the skimmer noted in a text: a pair of brackets or words (`Role.Open`), a comment, an ignored or staying
 * statement, or a `;` between items (`Role.Close`). Marks are kept in one list, each pair before what it holds.
 */
export class Mark implements Span {
  readonly role: Role;
  readonly start: number;
  end: number;
  /** The index of the first mark after this one and all that it holds. */
  next = 0;
  /** For a pair: where its closer starts. */
  close = 0;
  holdsDefinition = false;
  /** Whether a heredoc has its opening on one side of the opener or closer, and its text on the other. */
  splitsHeredoc = false;
  /** How many levels of braces, from this pair on, list members. */
  levels = 0;

  constructor(role: Role, start: number, end: number) {
    this.role = role;
    this.start = start;
    this.end = end;
  }
}
