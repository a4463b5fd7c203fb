import { walkExpression } from "./expressions.ts";
import { afterAngles } from "./names.ts";
import { type Kind, type Tokens, typeStarts } from "./tokens.ts";
import type { Walk } from "./walk.ts";

const builtInType = /^(?:s?size|ptrdiff|nullptr|u?int(?:\d+|ptr)|char\d+)_t$/;
const operators = new Set([..."+-*/%&|^<>=!"]);
const operandEnds = new Set<Kind>(["word", "number", "string", ")", "]", "}", "+", "-", ">", "..."]);

/** Makes identifiers of a call's arguments that only a macro could take: types, operators and statements. */
export function walkArguments(walk: Walk, open: number, isKnownMacro: boolean): void {
  const { tokens } = walk;
  const close = tokens.closer(open);
  const isMacro = (): boolean => isKnownMacro || tokens.isMacro(open - 1) || isMacroOnly(tokens, open);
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
    } else if ((isType(walk, first, end) && (isMacro() || mayTakeType(walk, open))) || isOperator(tokens, first, end))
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

/** In C++, types in parentheses are also the parameters of a function type, which the grammar reads. */
function mayTakeType({ tokens, isCpp }: Walk, open: number): boolean {
  return !isCpp || (/_|^typeid$/.test(tokens.spelling(open - 1)) && tokens.kind(tokens.after(open)) !== ">");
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

/** As the last argument, only a comparison counts: `f(a, -)` is likelier to be half typed. */
function isOperator(tokens: Tokens, first: number, end: number): boolean {
  if (tokens.kind(end) === ")" && !tokens.is(end - 1, "<", ">", "=")) return false;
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
  if (start === "{" && !isCpp) return end === first + 2 || tokens.is(end - 2, ";", "}");
  const isDeclaration = last === "word" && (tokens.kind(end - 2) === "word" || tokens.kind(end - 2) === "specifier");
  return (
    !(start === "word" && tokens.kind(first + 1) === "word" && tokens.kind(first + 2) !== "string") &&
    !(isDeclaration && tokens.kind(end - 3) !== "string")
  );
}

function isNumber(tokens: Tokens, token: number): boolean {
  return /^(?:0x[\da-f]+|[\d.]+(?:e[-+]?\d+)?)[ulf]*$/i.test(tokens.spelling(token));
}
