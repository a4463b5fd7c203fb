import { walkArguments } from "./arguments.ts";
import { mendParameters } from "./mend-head.ts";
import { afterAngles, readName } from "./names.ts";
import { readRecord } from "./records.ts";
import { walkBlock } from "./statements.ts";
import { type Kind, typeStarts } from "./tokens.ts";
import { onlyDefine, type Walk } from "./walk.ts";

const operandStarts = new Set<Kind>(["word", "number", "string", "{", "(", "[", "."]);

/** Mends the macros in some tokens that hold expressions, and walks the blocks among them. */
export function walkExpression(walk: Walk, first: number, end: number): void {
  const { tokens } = walk;
  if (first >= end || !walk.enter()) return;
  for (let token = first; token < end; ) {
    switch (tokens.kind(token)) {
      case "(":
        walkParentheses(walk, token);
        token = tokens.after(token);
        break;
      case "{":
        walkBraces(walk, token);
        token = tokens.after(token);
        break;
      case "string":
        token = afterStrings(walk, token, end);
        break;
      case "word":
        token = afterWord(walk, token);
        break;
      case "specifier":
      case "jump":
      case "size":
        if (walk.isCpp) mendKeyword(walk, token);
        token++;
        break;
      case "<":
        if (walk.isCpp) mendCast(walk, token);
        token++;
        break;
      case "record":
        token = readRecord(walk, token);
        break;
      case "::":
        if (tokens.kind(token + 1) === "*") blankMemberClass(walk, token);
        token++;
        break;
      case "typedef":
      case "using":
      case "namespace":
        walk.definitions++;
        token++;
        break;
      default:
        token++;
    }
  }
  walk.leave();
}

/** Of two names side by side, blanks a macro: a piece of a string, or an attribute of a later declarator. */
function afterWord(walk: Walk, word: number): number {
  const { tokens } = walk;
  const next = tokens.afterCall(word);
  if (tokens.kind(next) !== "word" || walk.lists[next] !== 0) return word + 1;
  // By a custom of C, a last underscore marks a macro that brings an argument and its comma.
  if (!walk.isCpp && tokens.kind(word - 1) === "(" && tokens.spelling(word).endsWith("_")) {
    walk.blank(word, next);
    return next;
  }
  const isPiece = (token: number): boolean => tokens.isMacro(token) || /^[A-Z]{2,}_/.test(tokens.spelling(token));
  if (!isPiece(next)) return word + 1;
  const isDeclared = tokens.is(next + 1, "=", ":") || tokens.kind(word - 1) === "specifier";
  if (isPiece(word) && !isDeclared) {
    walk.blank(word, next);
    return next;
  }
  if (!tokens.is(word - 1, ",", "*", "(") || !tokens.is(tokens.afterCall(next), ",", ";", "=", ")")) return word + 1;
  walk.blank(next, tokens.afterCall(next));
  return tokens.afterCall(next);
}

/** C++'s grammar has no expression for `typename T::x()`, `unsigned(x)` or `throw x`. */
function mendKeyword(walk: Walk, keyword: number): void {
  const { tokens } = walk;
  const word = tokens.spelling(keyword);
  if (word === "typename") {
    const next = tokens.kind(readName(tokens, keyword + 1, true).end);
    if (next === "(" || next === "{") walk.blank(keyword, keyword + 1);
  } else if (word === "throw") {
    if (tokens.is(keyword - 1, "?", "(", ",") || (tokens.kind(keyword - 1) === ":" && !tokens.startsLine(keyword)))
      walk.blank(keyword, keyword + 1);
  } else if (
    tokens.kind(keyword) === "size" &&
    tokens.is(keyword + 1, "(", "{") &&
    !typeStarts.has(tokens.kind(keyword - 1))
  ) {
    walk.makeIdentifier(keyword, keyword + 1);
  }
}

/** In `static_cast<T> MACRO(x)`, the macro brings the cast's parentheses. */
function mendCast(walk: Walk, angle: number): void {
  const { tokens } = walk;
  if (!tokens.text.endsWith("_cast", tokens.end(angle - 1))) return;
  const next = afterAngles(tokens, angle);
  if (next > 0 && tokens.isMacro(next) && tokens.kind(next + 1) === "(") walk.blank(next, next + 1);
}

function walkParentheses(walk: Walk, open: number): void {
  const { tokens } = walk;
  const close = tokens.closer(open);
  const before = tokens.kind(open - 1);
  const isCast = tokens.kind(close - 1) === "*" && close > open + 3 && tokens.kind(open + 1) !== "typeof";
  if (before === "word") walkArguments(walk, open, false);
  else if (before === "typeof" && tokens.spelling(open - 1) !== "decltype") walk.makeIdentifier(open - 1, close + 1);
  else if (isCast || (before === "]" && tokens.kind(close + 1) === "{")) mendParameters(walk, open);
  else walkExpression(walk, open + 1, close);
}

/** A brace in an expression is a block if it holds statements, and else a list. */
function walkBraces(walk: Walk, open: number): void {
  const { tokens } = walk;
  const close = tokens.closer(open);
  let isBlock = false;
  for (let token = open + 1; token < close && !isBlock; token = tokens.after(token)) {
    const kind = tokens.kind(token);
    isBlock = kind === ";" || kind === "condition" || kind === "do";
    if (kind === "word" && !isBlock) separateMacro(walk, token);
  }
  if (isBlock) walkBlock(walk, open);
  else walkList(walk, open);
}

function walkList(walk: Walk, open: number): void {
  const { tokens } = walk;
  const close = tokens.closer(open);
  walk.lists[close] = onlyDefine;
  for (let token = open + 1; token < close; token = tokens.after(token)) {
    if (token === open + 1 || tokens.kind(token - 1) === ",") walk.lists[token] = onlyDefine;
  }
  walkExpression(walk, open + 1, close);
}

/** A macro in a list may bring its own comma. */
function separateMacro(walk: Walk, word: number): void {
  const { tokens } = walk;
  const end = tokens.afterCall(word);
  const isElement = tokens.is(word - 1, "{", ",", ")", "word");
  if (!operandStarts.has(tokens.kind(end)) || !isElement || !tokens.isMacro(word)) return;
  const isApart = tokens.startsLine(end) && (tokens.kind(end) !== "string" || end > word + 1);
  if (isApart && walk.insertBefore(end, ",")) walk.lists[end] = onlyDefine;
}

/** The grammars read names among strings that are joined, but no calls. */
function afterStrings(walk: Walk, string: number, end: number): number {
  const { tokens } = walk;
  let token = string + 1;
  for (; token < end && tokens.is(token, "string", "word"); token = tokens.afterCall(token)) {
    const isCall = tokens.kind(token) === "word" && tokens.kind(token + 1) === "(";
    if (isCall && !walk.isLikelyMacro(token)) break;
    if (isCall) walk.blank(token + 1, tokens.after(token + 1));
    // C++ would read `"%"PRId64` as a literal with a suffix.
    else if (
      walk.isCpp &&
      tokens.end(token - 1) === tokens.start(token) &&
      tokens.kind(token) === "word" &&
      tokens.kind(token + 1) === "string"
    )
      walk.blank(token, token + 1);
  }
  return token;
}

/** Turns `Class::*` into a plain pointer. */
function blankMemberClass(walk: Walk, scope: number): void {
  let first = scope;
  while (walk.tokens.kind(first) === "::" && walk.tokens.kind(first - 1) === "word") first -= 2;
  if (first < scope) walk.blank(first + 1, scope + 1);
}
