import { mendParameters } from "./mend-head.ts";
import { afterAngles, readName } from "./names.ts";
import { readRecord } from "./records.ts";
import { walkBlock } from "./statements.ts";
import type { Kind, Tokens } from "./tokens.ts";
import { onlyDefine, type Walk } from "./walk.ts";

const typeStarts = new Set<Kind>(["primitive", "size", "record", "specifier", "typeof"]);
const builtInType = /^(?:s?size|ptrdiff|nullptr|u?int(?:\d+|ptr)|char\d+)_t$/;
const operators = new Set([..."+-*/%&|^<>=!"]);
const operandEnds = new Set<Kind>(["word", "number", "string", ")", "]", "}", "+", "-", ">", "..."]);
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
  const isPiece = (token: number): boolean => tokens.isMacro(token) || /^[A-Z]{2,}_/.test(tokens.spelling(token));
  if (!isPiece(next)) return word + 1;
  const isDeclared = /[=:]/.test(tokens.kind(next + 1)) || tokens.kind(word - 1) === "specifier";
  if (isPiece(word) && !isDeclared) {
    walk.blank(word, next);
    return next;
  }
  if (!/[,*]/.test(tokens.kind(word - 1)) || !/[,;=]/.test(tokens.kind(tokens.afterCall(next)))) return word + 1;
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
    if (/[?(,]/.test(tokens.kind(keyword - 1)) || (tokens.kind(keyword - 1) === ":" && !tokens.startsLine(keyword)))
      walk.blank(keyword, keyword + 1);
  } else if (
    tokens.kind(keyword) === "size" &&
    /[({]/.test(tokens.kind(keyword + 1)) &&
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
  const isElement = /[{,)]|word/.test(tokens.kind(word - 1)) && tokens.kind(tokens.closer(word - 1) - 1) !== ";";
  if (!operandStarts.has(tokens.kind(end)) || !isElement || !tokens.isMacro(word)) return;
  const isApart = tokens.startsLine(end) && (tokens.kind(end) !== "string" || end > word + 1);
  if (isApart && walk.insertBefore(end, ",")) walk.lists[end] = onlyDefine;
}

/** The grammars read names among strings that are joined, but no calls. */
function afterStrings(walk: Walk, string: number, end: number): number {
  const { tokens } = walk;
  let token = string + 1;
  for (
    ;
    token < end && (tokens.kind(token) === "string" || tokens.kind(token) === "word");
    token = tokens.afterCall(token)
  ) {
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

/** Makes identifiers of a call's arguments that only a macro could take: types, operators and statements. */
export function walkArguments(walk: Walk, open: number, isKnownMacro: boolean): void {
  const { tokens } = walk;
  const close = tokens.closer(open);
  const isMacro = (): boolean =>
    (isKnownMacro && walk.isLikelyMacro(open - 1)) || tokens.isMacro(open - 1) || isMacroOnly(tokens, open);
  if (tokens.kind(close + 1) === "string" && isMacro() && !tokens.startsLine(close + 1)) {
    walk.blank(open, close + 1);
    return;
  }
  // The grammars read this one's type themselves.
  const takesType =
    tokens.end(open - 1) - tokens.start(open - 1) > 6 &&
    /^(?:offsetof|_*[aA]lignof_*|_Generic)$/.test(tokens.spelling(open - 1));
  if (takesType) {
    mendOffsetof(walk, open);
    return;
  }
  let hasArgument = false;
  for (let first = open + 1; first <= close && close > open + 1; ) {
    let end = first;
    let hasStatement = false;
    for (; end < close && tokens.kind(end) !== ","; end = tokens.after(end)) {
      if (walk.isCpp && tokens.kind(end) === "<" && tokens.kind(end - 1) === "word")
        end = (afterAngles(tokens, end) || end + 1) - 1;
      else hasStatement ||= tokens.kind(end) === ";";
    }
    if (end === first) {
      const comma = hasArgument ? first - 1 : first;
      if (comma < close && isMacro()) walk.blank(comma, comma + 1);
    } else if (isType(walk, first, end) || (end < close && isOperator(tokens, first, end)))
      walk.makeIdentifier(first, end);
    else if ((hasStatement || !isExpression(walk, first, end)) && isMacro()) walk.makeIdentifier(first, end);
    else if (end > first + 1) walkExpression(walk, first, end);
    hasArgument ||= end > first;
    first = end + 1;
  }
}

/** Whether a call's arguments are statements, which no slip of the hand would put there. */
function isMacroOnly(tokens: Tokens, open: number): boolean {
  return (
    tokens.kind(tokens.closer(open) - 1) === ";" || /^(?:return|goto|break|continue)$/.test(tokens.spelling(open + 1))
  );
}

/** The grammars read only a single name as the member. */
function mendOffsetof(walk: Walk, open: number): void {
  const close = walk.tokens.closer(open);
  let comma = open + 1;
  while (comma < close && walk.tokens.kind(comma) !== ",") comma = walk.tokens.after(comma);
  if (comma + 2 < close && walk.tokens.spelling(open - 1) === "offsetof") walk.makeIdentifier(comma + 1, close);
}

function isType({ tokens, isCpp }: Walk, first: number, end: number): boolean {
  const last = tokens.kind(end - 1);
  if (end === first + 1) {
    const isKeyword =
      last === "word"
        ? tokens.text.endsWith("_t", tokens.end(first)) && builtInType.test(tokens.spelling(first))
        : typeStarts.has(last);
    // C's grammar reads a lone keyword as a name, except where it could start a declaration.
    return isKeyword && (isCpp || (tokens.kind(first - 1) === "(" && tokens.kind(end) === ","));
  }
  if (last === "*" || last === "&") return tokens.kind(first) === "word" || typeStarts.has(tokens.kind(first));
  if (!typeStarts.has(tokens.kind(first))) return false;
  if (last === "word") return tokens.kind(end - 2) === "record" || tokens.kind(end - 2) === "specifier";
  return (
    typeStarts.has(last) ||
    (tokens.kind(first + 1) === "(" && tokens.kind(first + 2) === "*" && tokens.kind(first + 3) === ")")
  );
}

function isOperator(tokens: Tokens, first: number, end: number): boolean {
  return end <= first + 2 && operators.has(tokens.kind(first)) && operators.has(tokens.kind(end - 1));
}

/** A rough test, for the arguments of macros. */
function isExpression({ tokens, isCpp }: Walk, first: number, end: number): boolean {
  const start = tokens.kind(first);
  const last = tokens.kind(end - 1);
  if (end === first + 1)
    return (
      start === "word" || start === "string" || typeStarts.has(start) || (start === "number" && isNumber(tokens, first))
    );
  if (
    !operandEnds.has(last) ||
    (start === "jump" && !/^(?:new|delete|co_await)$/.test(tokens.spelling(first))) ||
    start === "." ||
    start === "condition" ||
    start === "="
  )
    return false;
  if (typeStarts.has(start)) return isCpp && tokens.kind(first + 1) === "(";
  if (start === "(" && tokens.after(first) === end) return end > first + 2 && !typeStarts.has(tokens.kind(first + 1));
  if (start === "{" && !isCpp) return end === first + 2 || /[;}]/.test(tokens.kind(end - 2));
  const isDeclaration = last === "word" && (tokens.kind(end - 2) === "word" || tokens.kind(end - 2) === "specifier");
  return (
    !(start === "word" && tokens.kind(first + 1) === "word" && tokens.kind(first + 2) !== "string") &&
    !(isDeclaration && tokens.kind(end - 3) !== "string")
  );
}

function isNumber(tokens: Tokens, token: number): boolean {
  return /^(?:0x[\da-f]+|[\d.]+(?:e[-+]?\d+)?)[ulf]*$/i.test(tokens.spelling(token));
}
