import { walkExpression } from "./expressions.ts";
import { afterAngles, readName } from "./names.ts";
import { readRecord } from "./records.ts";
import type { Tokens } from "./tokens.ts";
import type { Walk } from "./walk.ts";

/** A piece of a declaration, before its body or initialiser. A `group` is a declarator in parentheses. */
export interface Part {
  role: "specifier" | "attribute" | "type" | "size" | "name" | "pointer" | "group" | "array";
  first: number;
  /** The token after it. */
  end: number;
  /** The parenthesis that follows a name or group, or -1. */
  open: number;
  /** Whether it is a lone word, spelled as macros are. */
  isMacro: boolean;
  isUntyped: boolean;
}

const maxParts = 40;

/** Splits the start of a declaration or parameter into parts, without deciding which name is the declared one. */
export function readHead(walk: Walk, first: number): Part[] {
  const parts: Part[] = [];
  let hasFunction = false;
  for (let token = first; parts.length < maxParts; ) {
    const part = readPart(walk, token);
    if (!part) break;
    // As in `get() const &`.
    if (hasFunction && walk.tokens.kind(token) === "&") part.role = "specifier";
    hasFunction ||= part.open >= 0 && !part.isMacro;
    parts.push(part);
    token = part.end;
    if (startsOldStyleParameters(walk, part)) break;
  }
  return parts;
}

function partOf(role: Part["role"], first: number, end: number, open = -1): Part {
  return { role, first, end, open, isMacro: false, isUntyped: false };
}

function readPart(walk: Walk, token: number): Part | undefined {
  const { tokens, isCpp } = walk;
  switch (tokens.kind(token)) {
    case "specifier":
      if (tokens.kind(token + 1) === "(" && tokens.spelling(token) === "_Atomic") return readTypeof(walk, token);
      return partOf("specifier", token, afterSpecifier(walk, token));
    case "typedef":
      return partOf("specifier", token, token + 1);
    case "noexcept":
    case "asm":
      return partOf("specifier", token, tokens.afterCall(token));
    case "jump":
      return tokens.spelling(token) === "throw" ? partOf("specifier", token, tokens.afterCall(token)) : undefined;
    case "attribute":
      return partOf("attribute", token, tokens.afterCall(token));
    case "[":
      return partOf(tokens.kind(token + 1) === "[" ? "attribute" : "array", token, tokens.after(token));
    case "primitive":
      return partOf("type", token, token + 1);
    case "size":
      return partOf("size", token, token + 1);
    case "typeof":
      return readTypeof(walk, token);
    case "record":
      return partOf("type", token, readRecord(walk, token));
    case "*":
    case "&":
    case "...":
      return partOf("pointer", token, token + 1);
    case "(":
      return withParameters(walk, partOf("group", token, tokens.after(token)));
    case "word":
    case "::":
    case "~":
    case "operator":
      return isCpp || tokens.kind(token) === "word" ? readNamed(walk, token) : undefined;
    default:
      return undefined;
  }
}

function afterSpecifier(walk: Walk, token: number): number {
  const { tokens } = walk;
  if (tokens.kind(token + 1) === "string") return token + 2;
  return tokens.kind(token + 1) === "(" && tokens.spelling(token) === "explicit" ? tokens.after(token + 1) : token + 1;
}

/** A type such as `typeof(x)`. Of these, the grammars read only `decltype`. */
function readTypeof(walk: Walk, token: number): Part {
  const { tokens } = walk;
  const end = tokens.afterCall(token);
  if (tokens.spelling(token) !== "decltype") walk.makeIdentifier(token, end);
  else walkExpression(walk, token + 2, end - 1);
  return partOf("type", token, tokens.kind(end) === "::" ? readName(tokens, end, true).end : end);
}

function readNamed(walk: Walk, first: number): Part {
  const { tokens } = walk;
  const { end, isUntyped } = readName(tokens, first, walk.isCpp);
  if (tokens.kind(end - 1) === "::") return partOf("pointer", first, end + 1);
  const part = partOf("name", first, end);
  part.isUntyped = isUntyped;
  part.isMacro = end === first + 1 && tokens.isMacro(first);
  if (part.isMacro && wrapsName(tokens, first)) {
    walk.blank(first, end);
    return withParameters(walk, partOf("group", end, end + 3));
  }
  return isGroup(tokens, end) && !isUntyped && tokens.kind(end - 1) !== ")" ? part : withParameters(walk, part);
}

/** Whether a macro wraps the declared name, as in `int PREFIXED(open)(int mode)`. */
function wrapsName(tokens: Tokens, macro: number): boolean {
  if (tokens.kind(macro + 1) !== "(" || tokens.kind(macro + 2) !== "word" || tokens.kind(macro + 3) !== ")")
    return false;
  const followsType = tokens.is(macro - 1, "word", "primitive", "size", "*", "&", ")", ">");
  return (
    followsType &&
    tokens.is(macro + 4, "(", "[") &&
    tokens.kind(macro + 5) !== "*" &&
    tokens.end(macro) === tokens.start(macro + 1)
  );
}

/** Whether a macro wraps a parameter list, as in `int open PROTO((int mode))`. */
function wrapsParameters(tokens: Tokens, macro: number): boolean {
  if (tokens.kind(macro + 1) !== "(" || tokens.kind(macro + 2) !== "(") return false;
  const isAttribute = /attr|align|nonnull/i.test(tokens.spelling(macro)) || tokens.kind(macro + 3) === "number";
  return tokens.isMacro(macro) && tokens.after(macro + 2) === tokens.closer(macro + 1) && !isAttribute;
}

function withParameters(walk: Walk, part: Part): Part {
  const { tokens } = walk;
  if (!part.isMacro && wrapsParameters(tokens, part.end)) {
    const close = tokens.closer(part.end + 1);
    walk.blank(part.end, part.end + 2);
    walk.blank(close, close + 1);
    return { ...part, open: part.end + 2, end: close + 1 };
  }
  if (tokens.kind(part.end) !== "(") return part;
  part.open = part.end;
  part.end = tokens.after(part.open);
  // A macro that makes the name, as in `int JOIN(a, b)(int mode)`, stands for it.
  if (
    part.isMacro &&
    tokens.kind(part.end) === "(" &&
    tokens.is(tokens.after(part.end), ";", "{") &&
    tokens.is(part.first - 1, "word", "primitive", "size", "*")
  ) {
    walk.blank(part.open, part.end);
    return { ...part, isMacro: false, open: part.end, end: tokens.after(part.end) };
  }
  return part;
}

/** Whether a parenthesis after a name holds a declarator, as in `Type (*f)(int)`, and not parameters. */
function isGroup(tokens: Tokens, open: number): boolean {
  if (tokens.kind(open) !== "(") return false;
  const next = tokens.kind(tokens.after(open));
  if (next !== "(" && next !== "[" && !wrapsParameters(tokens, tokens.after(open))) return false;
  let token = open + 1;
  while (tokens.kind(token) === "word" || tokens.kind(token) === "::") {
    token = (tokens.kind(token + 1) === "<" && afterAngles(tokens, token + 1)) || token + 1;
  }
  const kind = tokens.kind(token);
  if (next === "[") return (kind === "*" || kind === "&") && token === open + 1;
  if (kind === ")")
    return next === "(" && (token > open + 2 || !tokens.isMacro(open - 1) || tokens.end(open - 1) < tokens.start(open));
  return kind === "&" || kind === "^" || (kind === "*" && (token === open + 1 || tokens.kind(token + 1) !== ")"));
}

/** Whether `f(a, b)` is followed by declarations of `a` and `b`, and then a body. */
export function startsOldStyleParameters({ tokens, isCpp }: Walk, { open, end }: Part): boolean {
  if (isCpp || open < 0 || end === open + 2) return false;
  for (let token = open + 1; token < end; token += 2) {
    if (tokens.kind(token) !== "word" || (token + 2 < end && tokens.kind(token + 1) !== ",")) return false;
  }
  const name = tokens.spelling(open + 1);
  let isDeclared = false;
  for (let token = end; token < end + 200 && tokens.kind(end) !== ";"; token++) {
    const kind = tokens.kind(token);
    if (kind === "{") return isDeclared && tokens.kind(token - 1) === ";";
    if (kind === "}" || kind === "=" || kind === "end") break;
    isDeclared ||= kind === "word" && tokens.spelling(token) === name;
  }
  return false;
}
