import { walkArguments } from "./arguments.ts";
import { walkDeclaration } from "./declarations.ts";
import { walkExpression } from "./expressions.ts";
import { afterAngles } from "./names.ts";
import type { Kind, Tokens } from "./tokens.ts";
import type { Walk } from "./walk.ts";

const declarationStarts = new Set<Kind>(
  "specifier primitive size record typedef typeof attribute using template".split(" ") as Kind[],
);
const statementKeywords = new Set<Kind>(["condition", "do", "else", "jump", "case", "}"]);
const loopName = /each|^for_|_for$|iter|loop/i;

export function walkBlock(walk: Walk, open: number): void {
  const close = walk.tokens.closer(open);
  if (!walk.enter()) return;
  // A conditional directive cannot stand where a statement is still owed, as after `if (x)`.
  let isOwed = false;
  for (let token = open + 1; token < close; ) {
    const kind = walk.tokens.kind(token);
    const continues = kind === "else" || (kind === "condition" && continuesStatement(walk.tokens, token));
    if (!isOwed && !continues) walk.lists[token] = open + 2;
    const end = afterPrefix(walk, token, close);
    token = end || Math.max(walkSimpleStatement(walk, token, close, isOwed), token + 1);
    isOwed = end > 0 && kind !== "case";
  }
  if (!isOwed) walk.lists[close] = open + 2;
  walk.leave();
}

function continuesStatement(tokens: Tokens, keyword: number): boolean {
  if (tokens.kind(keyword - 1) !== "}") return false;
  return tokens.kind(tokens.afterCall(keyword)) === ";" || tokens.spelling(keyword) === "catch";
}

/** Walks what only introduces a statement: a condition, `else`, `do` or a label. Gives 0 for anything else. */
function afterPrefix(walk: Walk, first: number, limit: number): number {
  const { tokens } = walk;
  switch (tokens.kind(first)) {
    case "condition":
      return afterCondition(walk, first);
    case "else":
    case "do":
      return first + 1;
    case "case": {
      let colon = first + 1;
      while (colon < limit && tokens.kind(colon) !== ":" && tokens.kind(colon) !== ";") colon = tokens.after(colon);
      walkExpression(walk, first + 1, colon);
      return colon + 1;
    }
    case "word":
      if (tokens.kind(first + 1) !== ":") return 0;
      if (tokens.kind(first + 2) === "}") walk.insertBefore(first + 2, ";");
      return first + 2;
    default:
      return 0;
  }
}

function afterCondition(walk: Walk, keyword: number): number {
  const { tokens } = walk;
  const open = tokens.kind(keyword + 1) === "(" ? keyword + 1 : keyword + 2;
  if (tokens.kind(open) !== "(") return keyword + 1;
  // As in `if CONSTEXPR (x)` and `if LIKELY(x)`.
  if (open > keyword + 1 && tokens.kind(keyword + 1) === "word" && walk.isLikelyMacro(keyword + 1))
    walk.blank(keyword + 1, open);
  walkExpression(walk, open + 1, tokens.closer(open));
  return tokens.after(open);
}

function walkSimpleStatement(walk: Walk, first: number, limit: number, isOwed: boolean): number {
  const { tokens } = walk;
  const kind = tokens.kind(first);
  if (kind === "{") {
    walkBlock(walk, first);
    return tokens.after(first);
  }
  if (kind === "asm") return afterAssembly(walk, first);
  const afterMacro = kind === "word" ? afterMacroStatement(walk, first, isOwed) : 0;
  if (afterMacro) return afterMacro;
  if (kind === "word" && isKeywordMacro(walk, first)) {
    walk.blank(first, first + 1);
    return first + 1;
  }
  const before = walk.definitions;
  const end = needsHead(walk, first)
    ? walkDeclaration(walk, first, limit, { scope: "block" })
    : afterExpressionStatement(walk, first, limit);
  // This counts where the body is kept for a definition elsewhere in it.
  if (before === walk.definitions && tokens.kind(end - 1) === ";")
    walk.skip(tokens.start(first), tokens.end(end - 1), ";");
  return end;
}

function afterExpressionStatement(walk: Walk, first: number, limit: number): number {
  const { tokens } = walk;
  let end = first;
  while (end < limit && tokens.kind(end) !== ";") end = tokens.after(end);
  walkExpression(walk, first, end);
  return Math.min(end + 1, limit);
}

/** Whether a macro is used as a keyword before an expression, as in `signal window->closed();`. */
function isKeywordMacro(walk: Walk, first: number): boolean {
  const { tokens } = walk;
  if (tokens.kind(first + 1) !== "word" || (tokens.kind(first + 2) !== "->" && tokens.kind(first + 2) !== "."))
    return false;
  return !tokens.startsLine(first + 1) && walk.isLikelyMacro(first);
}

/** Whether a statement is a declaration, and not one as plain as `const Type *name = ...`. */
function needsHead({ tokens, isCpp }: Walk, first: number): boolean {
  const kind = tokens.kind(first);
  if (kind === "word") {
    let second = tokens.afterCall(first);
    if (isCpp && tokens.kind(second) === "<") second = afterAngles(tokens, second);
    if (tokens.kind(second) === "(")
      return tokens.kind(first + 2) === "word" && tokens.kind(first + 3) === "*" && tokens.kind(first + 5) === ")";
    if (second === 0 || (tokens.kind(second) !== "word" && !declarationStarts.has(tokens.kind(second)))) {
      return (
        tokens.kind(second) === "*" &&
        (tokens.kind(second + 2) === "word" || (second > first + 1 && tokens.isMacro(first)))
      );
    }
  } else if (kind !== "primitive" && kind !== "specifier") return declarationStarts.has(kind);
  let token = kind === "specifier" ? first + 2 : first + 1;
  if (tokens.is(token - 1, "record", "(")) return true;
  while (tokens.kind(token) === "*" || tokens.kind(token) === "&") token++;
  return tokens.kind(token) !== "word" || (tokens.kind(token + 1) !== "=" && tokens.kind(token + 1) !== ";");
}

/** Mends a macro that heads a block, as a loop does, or that needs no semicolon. Gives the token after it, or 0. */
function afterMacroStatement(walk: Walk, first: number, isOwed: boolean): number {
  const { tokens } = walk;
  const end = tokens.afterCall(first);
  const next = tokens.kind(end);
  const isCall = end > first + 1;
  if (next === "{") {
    const isBlock = isCall || !walk.isCpp || tokens.is(tokens.closer(end) - 1, ";", "}");
    if (!isBlock || !(walk.isLikelyMacro(first) || loopName.test(tokens.spelling(first)))) return 0;
  } else if (!endsWithoutSemicolon(tokens, first, end)) return 0;
  const takesElse = isOwed && next !== "else" && tokens.kind(tokens.after(end)) === "else";
  if (!takesElse && walk.insertBefore(end, ";")) {
    if (isCall) walkArguments(walk, first + 1, true);
  } else walk.blank(first, end, next === "{" ? "" : ";");
  return end;
}

function endsWithoutSemicolon(tokens: Tokens, first: number, end: number): boolean {
  const next = tokens.kind(end);
  const isKeyword = statementKeywords.has(next);
  if (!isKeyword && next !== "word" && next !== "*" && next !== "+" && !declarationStarts.has(next)) {
    return next === "(" && tokens.kind(end + 1) === "primitive" && tokens.startsLine(end) && tokens.isMacro(first);
  }
  const precedesCall = end > first + 1 && tokens.is(end + 1, "(", ".", "->");
  if (!isKeyword && !precedesCall && !tokens.startsLine(end)) return false;
  if (end === first + 1 && (next === "case" || next === "}") && /fall_?thr/i.test(tokens.spelling(first))) return true;
  return tokens.isMacro(first) || (end > first + 1 && next !== "}" && loopName.test(tokens.spelling(first)));
}

/** Inline assembly is full of macros and dialects, and holds no C to find. The grammars read only the plainest. */
function afterAssembly(walk: Walk, keyword: number): number {
  const { tokens } = walk;
  let open = keyword + 1;
  while (open < keyword + 4 && !tokens.is(open, "(", "{")) open++;
  if (tokens.closer(open) === open) return keyword + 1;
  if (tokens.kind(open) === "{") walk.blank(keyword, tokens.after(open), ";");
  else {
    let isPlain = true;
    for (let token = open + 1; token < tokens.closer(open); token = tokens.after(token)) {
      isPlain &&= tokens.kind(token) !== "word" && tokens.kind(token) !== "::";
    }
    if (!isPlain) walk.blank(keyword, tokens.after(open));
    else if (tokens.kind(keyword + 1) === "word") walk.blank(keyword + 1, keyword + 2);
  }
  return tokens.after(open);
}
