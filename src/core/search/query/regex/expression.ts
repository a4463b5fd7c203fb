// What a regex or a Lua pattern is read into. Characters are code points.

export type CharSet = (char: number) => boolean;

/** Stands for the character before the text's start, and after its end. */
export const edge = -1;

export type Expression =
  | { kind: "char"; set: CharSet; literal?: { text: string; ignoreCase: boolean } }
  | { kind: "look"; holds(before: number, after: number): boolean }
  | { kind: "sequence" | "choice"; parts: Expression[] }
  | { kind: "repeat"; part: Expression; min: number; max: number };

/** A fault in the text of a regex or a Lua pattern. */
export class PatternError extends Error {}

export const textStart: Expression = { kind: "look", holds: (before) => before === edge };
export const textEnd: Expression = { kind: "look", holds: (_, after) => after === edge };

/** The characters that a JavaScript class with this content matches. One character cannot backtrack. */
export function classSet(content: string, ignoreCase = false): CharSet {
  let pattern: RegExp | undefined;
  return (char) => {
    pattern ??= new RegExp(`[${content}]`, ignoreCase ? "iu" : "u");
    return char !== edge && pattern.test(String.fromCodePoint(char));
  };
}

export function rangeSet(first: number, last: number, ignoreCase = false): CharSet {
  if (!ignoreCase) return (char) => first <= char && char <= last;
  return classSet(`\\u{${first.toString(16)}}-\\u{${last.toString(16)}}`, true);
}

export function not(set: CharSet): CharSet {
  return (char) => !set(char);
}

export function union(sets: readonly CharSet[]): CharSet {
  return (char) => sets.some((set) => set(char));
}

export function literal(char: number, ignoreCase = false): Expression {
  const text = String.fromCodePoint(char);
  return { kind: "char", set: rangeSet(char, char, ignoreCase), literal: { text, ignoreCase } };
}

/** The contents of the POSIX classes, which are ASCII only. */
export const posixClasses: ReadonlyMap<string, string> = new Map(
  Object.entries({
    alnum: "0-9A-Za-z",
    alpha: "A-Za-z",
    ascii: "\\0-\\x7f",
    blank: "\\t ",
    cntrl: "\\0-\\x1f\\x7f",
    digit: "0-9",
    graph: "!-~",
    lower: "a-z",
    print: " -~",
    punct: "!-/:-@\\[-`{-~",
    space: "\\t-\\r ",
    upper: "A-Z",
    word: "0-9A-Za-z_",
    xdigit: "0-9A-Fa-f",
  }),
);
