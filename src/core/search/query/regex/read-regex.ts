import { type Expression, edge, literal, PatternError, textEnd, textStart } from "./expression.ts";
import { perlClass, readClass, readEscape } from "./read-class.ts";
import { Reader } from "./reader.ts";

const lf = 10;
const cr = 13;
const maxStackedRepeats = 4;

/** For each kind of word boundary, whether it holds, given whether a word character is on each side. */
const boundaries: Readonly<Record<string, (before: boolean, after: boolean) => boolean>> = {
  b: (before, after) => before !== after,
  B: (before, after) => before === after,
  "<": (before, after) => !before && after,
  ">": (before, after) => before && !after,
  "b{start}": (before, after) => !before && after,
  "b{end}": (before, after) => before && !after,
  "b{start-half}": (before) => !before,
  "b{end-half}": (_, after) => !after,
};

/** Reads a regex as Rust's regex crate does, and so the tree-sitter CLI. Throws `PatternError`. */
export function readRegex(text: string): Expression {
  const reader = new Reader(text);
  const expression = readChoice(reader);
  if (!reader.done) throw new PatternError('a ")" has no "("');
  return expression;
}

function readChoice(reader: Reader): Expression {
  const parts = [readSequence(reader)];
  while (reader.accept("|")) parts.push(readSequence(reader));
  return parts.length === 1 ? (parts[0] as Expression) : { kind: "choice", parts };
}

function readSequence(reader: Reader): Expression {
  const parts: Expression[] = [];
  for (reader.skipSpace(); !reader.done && !reader.at("|") && !reader.at(")"); reader.skipSpace()) {
    const flags = reader.match(/\(\?([imsRUux-]+)\)/y);
    if (flags) setFlags(reader, flags[1] ?? "");
    else parts.push(readRepeats(reader, readAtom(reader)));
  }
  return { kind: "sequence", parts };
}

function setFlags(reader: Reader, letters: string): void {
  const [on = "", off = ""] = letters.split("-");
  reader.flags = new Set([...reader.flags, ...on].filter((flag) => !off.includes(flag)));
}

function readRepeats(reader: Reader, atom: Expression): Expression {
  let part = atom;
  for (let count = 0; count <= maxStackedRepeats; count++) {
    reader.skipSpace();
    // Lazy or greedy makes no difference to whether there is a match.
    const found = reader.match(/(?:([?*+])|\{\s*(\d+)\s*(?:(,)\s*(?:(\d+)\s*)?)?\})\??/y);
    if (!found) return part;
    const [, mark, least, comma, most] = found;
    const min = mark ? Number(mark === "+") : Number(least);
    const max = mark === "?" ? 1 : Number(mark || comma ? (most ?? Infinity) : least);
    if (max < min) throw new PatternError(`${found[0]} counts backwards`);
    part = { kind: "repeat", part, min, max };
  }
  throw new PatternError("too many repetitions follow one another");
}

function readAtom(reader: Reader): Expression {
  const { flags } = reader;
  const isLineEnd = (char: number): boolean => char === lf || (char === cr && flags.has("R"));
  const splitsCrLf = (before: number, after: number): boolean => flags.has("R") && before === cr && after === lf;
  const lineEdge = (side: 0 | 1): Expression => ({
    kind: "look",
    holds: (...pair) => pair[side] === edge || (isLineEnd(pair[side]) && !splitsCrLf(...pair)),
  });
  if (reader.accept("(")) return reader.nested(() => readGroup(reader));
  if (reader.accept("[")) return { kind: "char", set: readClass(reader) };
  if (reader.accept(".")) return { kind: "char", set: (char) => flags.has("s") || !isLineEnd(char) };
  if (reader.accept("^")) return flags.has("m") ? lineEdge(0) : textStart;
  if (reader.accept("$")) return flags.has("m") ? lineEdge(1) : textEnd;
  if (reader.accept("\\")) return readEscapedAtom(reader);
  const stray = reader.match(/[?*+{]/y)?.[0];
  if (stray) throw new PatternError(`"${stray}" repeats nothing; for the character itself, write \\\\${stray}`);
  return literal(reader.take(), flags.has("i"));
}

function readEscapedAtom(reader: Reader): Expression {
  if (reader.accept("A")) return textStart;
  if (reader.accept("z")) return textEnd;
  const boundary = boundaries[reader.match(/b\{(?:start|end)(?:-half)?\}|[bB<>]/y)?.[0] ?? ""];
  if (boundary) {
    const isWord = perlClass(reader, "w");
    return { kind: "look", holds: (before, after) => boundary(isWord(before), isWord(after)) };
  }
  const escaped = readEscape(reader);
  return typeof escaped === "number" ? literal(escaped, reader.flags.has("i")) : { kind: "char", set: escaped };
}

function readGroup(reader: Reader): Expression {
  if (reader.match(/\?<?[=!]/y)) throw new PatternError("look-ahead and look-behind are not supported");
  const outerFlags = reader.flags;
  const opening = reader.match(/\?(?:P?<[\p{L}_][\p{L}\p{N}_.[\]]*>|([imsRUux-]*):)/uy);
  if (!opening && reader.at("?")) throw new PatternError('"(?" is followed by neither flags nor a name');
  setFlags(reader, opening?.[1] ?? "");
  const inner = readChoice(reader);
  reader.take('a "(" is not closed');
  reader.flags = outerFlags;
  return inner;
}
