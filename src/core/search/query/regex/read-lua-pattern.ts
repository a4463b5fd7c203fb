import {
  type CharSet,
  classSet,
  type Expression,
  literal,
  not,
  PatternError,
  posixClasses,
  rangeSet,
  textEnd,
  textStart,
  union,
} from "./expression.ts";
import { Reader } from "./reader.ts";

const classNames: Readonly<Record<string, string>> = {
  a: "alpha",
  c: "cntrl",
  d: "digit",
  g: "graph",
  l: "lower",
  p: "punct",
  s: "space",
  u: "upper",
  w: "alnum",
  x: "xdigit",
};

/** Reads a Lua pattern, for Neovim's `#lua-match?`. Throws `PatternError`. */
export function readLuaPattern(text: string): Expression {
  const reader = new Reader(text);
  const parts = reader.accept("^") ? [textStart] : [];
  let open = 0;
  while (!reader.done && open >= 0) {
    if (reader.accept("(")) open++;
    else if (reader.accept(")")) open--;
    else parts.push(readItem(reader));
  }
  if (open !== 0) throw new PatternError("its parentheses do not balance");
  return { kind: "sequence", parts };
}

function readItem(reader: Reader): Expression {
  if (reader.match(/\$$/y)) return textEnd;
  if (reader.match(/%[b\d]/y)) throw new PatternError("%b and backreferences are not supported");
  if (reader.accept("%f[")) {
    const set = readSet(reader);
    // Lua sees a NUL beyond each end of the text.
    return { kind: "look", holds: (before, after) => !set(Math.max(before, 0)) && set(Math.max(after, 0)) };
  }
  const single = readSingle(reader);
  const part: Expression = typeof single === "number" ? literal(single) : { kind: "char", set: single };
  const mark = reader.match(/[?*+-]/y)?.[0];
  return mark ? { kind: "repeat", part, min: Number(mark === "+"), max: mark === "?" ? 1 : Infinity } : part;
}

function readSingle(reader: Reader): number | CharSet {
  if (reader.accept(".")) return () => true;
  if (reader.accept("[")) return readSet(reader);
  return reader.accept("%") ? readEscape(reader) : reader.take();
}

function readEscape(reader: Reader): number | CharSet {
  const char = reader.take('it ends with "%"');
  const letter = String.fromCodePoint(char);
  const content = posixClasses.get(classNames[letter.toLowerCase()] ?? "");
  if (!content) return char;
  return letter === letter.toLowerCase() ? classSet(content) : not(classSet(content));
}

function readSet(reader: Reader): CharSet {
  const negated = reader.accept("^");
  const sets: CharSet[] = [];
  const unclosed = 'a "[" is not closed';
  do {
    const isEscape = reader.accept("%");
    const first = isEscape ? readEscape(reader) : reader.take(unclosed);
    if (typeof first !== "number") sets.push(first);
    else sets.push(rangeSet(first, !isEscape && reader.match(/-(?!\])/y) ? reader.take(unclosed) : first));
  } while (!reader.accept("]"));
  return negated ? not(union(sets)) : union(sets);
}
