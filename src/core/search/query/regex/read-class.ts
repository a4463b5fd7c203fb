// The character classes and escapes of Rust's regex crate.
import { type CharSet, classSet, not, PatternError, posixClasses, rangeSet, union } from "./expression.ts";
import type { Reader } from "./reader.ts";

const perlClasses = {
  unicode: { d: "\\p{Nd}", s: "\\p{White_Space}", w: "\\p{Alphabetic}\\p{M}\\p{Nd}\\p{Pc}\\p{Join_Control}" },
  ascii: { d: "0-9", s: "\\t-\\r ", w: "0-9A-Za-z_" },
};

const controls: Readonly<Record<string, number>> = { a: 7, t: 9, n: 10, v: 11, f: 12, r: 13 };

export function perlClass(reader: Reader, letter: "d" | "s" | "w"): CharSet {
  return classSet(perlClasses[reader.flags.has("u") ? "unicode" : "ascii"][letter]);
}

/** Reads what follows a backslash: one character, or a set of them. */
export function readEscape(reader: Reader): number | CharSet {
  const hex = reader.match(/[xuU]\{([\da-fA-F]{1,8})\}|x([\da-fA-F]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})/y);
  if (hex) {
    const char = Number.parseInt(hex.slice(1).join(""), 16);
    if (char > 0x10ffff || (char >= 0xd800 && char <= 0xdfff)) throw new PatternError(`\\${hex[0]} is no character`);
    return char;
  }
  const property = reader.match(/[pP](?:\{([^}]*)\}|([A-Za-z]))/y);
  if (property) {
    const name = property[1] ?? property[2] ?? "";
    const set = classSet(propertyClass(name), reader.flags.has("i"));
    return property[0].startsWith("P") === name.includes("!=") ? set : not(set);
  }
  const char = reader.take("it ends with a backslash");
  const letter = String.fromCodePoint(char);
  const lower = letter.toLowerCase();
  if (lower === "d" || lower === "s" || lower === "w") {
    return letter === lower ? perlClass(reader, lower) : not(perlClass(reader, lower));
  }
  if (/\d/.test(letter)) throw new PatternError("backreferences are not supported");
  const control = controls[letter];
  if (control === undefined && /[A-Za-z]|[^\0-\x7f]/.test(letter)) throw new PatternError(`\\${letter} is no escape`);
  return control ?? char;
}

/** JavaScript wants a property's exact spelling and a script's prefix; Rust takes any case, and a bare script. */
function propertyClass(name: string): string {
  const [value = "", key] = name.split(/!=|[=:]/).reverse();
  const words = value.trim().split(/[\s_-]+|(?<=[a-z])(?=[A-Z])/);
  const capitalized = words.map((word) => word.charAt(0).toUpperCase() + word.slice(1).toLowerCase()).join("_");
  const keys = key === undefined ? ["", "sc="] : [keyPrefix(key)];
  for (const spelling of [value.trim(), capitalized, value.toUpperCase(), value.toLowerCase()]) {
    const content = keys.map((prefix) => `\\p{${prefix}${spelling}}`).find(isKnownProperty);
    if (content) return content;
  }
  throw new PatternError(`the Unicode property "${name}" is unknown`);
}

function keyPrefix(key: string): string {
  const plain = key.toLowerCase().replace(/[\s_-]/g, "");
  const short: Readonly<Record<string, string>> = { script: "sc", scriptextensions: "scx", generalcategory: "gc" };
  return `${short[plain] ?? plain}=`;
}

function isKnownProperty(content: string): boolean {
  try {
    return new RegExp(`^[${content}]`, "u").unicode;
  } catch {
    return false;
  }
}

/** Reads a class after its `[`, through its `]`. */
export function readClass(reader: Reader): CharSet {
  reader.skipSpace();
  const negated = reader.accept("^");
  const first = readUnion(reader, true);
  const operations: [operator: string, operand: CharSet][] = [];
  for (let found = reader.match(/&&|--|~~/y); found; found = reader.match(/&&|--|~~/y)) {
    operations.push([found[0], readUnion(reader, false)]);
  }
  reader.take();
  const set: CharSet = (char) =>
    operations.reduce((held, [operator, operand]) => {
      if (operator === "~~") return held !== operand(char);
      return held && operand(char) === (operator === "&&");
    }, first(char));
  return negated ? not(set) : set;
}

function readUnion(reader: Reader, isFirst: boolean): CharSet {
  const sets: CharSet[] = [];
  reader.skipSpace();
  // At the start of a class these stand for themselves.
  for (const char of (isFirst && reader.match(/\]|-+/y)?.[0]) || "") {
    sets.push(rangeSet(char.charCodeAt(0), char.charCodeAt(0)));
  }
  for (reader.skipSpace(); !["]", "&&", "--", "~~"].some((end) => reader.at(end)); reader.skipSpace()) {
    sets.push(readItem(reader));
  }
  return union(sets);
}

function readItem(reader: Reader): CharSet {
  const ignoreCase = reader.flags.has("i");
  const posix = reader.match(/\[:(\^?)([a-z]+):\]/y);
  if (posix) {
    const content = posixClasses.get(posix[2] ?? "");
    if (!content) throw new PatternError(`${posix[0]} is no POSIX class`);
    return posix[1] ? not(classSet(content, ignoreCase)) : classSet(content, ignoreCase);
  }
  if (reader.accept("[")) return reader.nested(() => readClass(reader));
  const readOne = (): number | CharSet =>
    reader.accept("\\") ? readEscape(reader) : reader.take('a "[" is not closed');
  const first = readOne();
  if (!reader.match(/-(?![\]-])/y)) return typeof first === "number" ? rangeSet(first, first, ignoreCase) : first;
  const last = readOne();
  if (typeof first !== "number" || typeof last !== "number" || last < first) {
    throw new PatternError("a range in a class must go from one character up to another");
  }
  return rangeSet(first, last, ignoreCase);
}
