import { walkItems } from "./declarations.ts";
import { walkExpression } from "./expressions.ts";
import { afterAngles, readName } from "./names.ts";
import type { Kind } from "./tokens.ts";
import { onlyDefine, type Walk } from "./walk.ts";

const endsBases = new Set<Kind>([";", "{", "}", ")", ":", "end"]);

interface Word {
  first: number;
  end: number;
  isMacro: boolean;
  isCall: boolean;
}

/** Reads a struct, union, enum or class from its keyword, with its body if it has one. Gives the token after it. */
export function readRecord(walk: Walk, keyword: number): number {
  const { tokens } = walk;
  const isEnum = tokens.spelling(keyword) === "enum";
  const first = tokens.kind(keyword + 1) === "record" ? keyword + 2 : keyword + 1;
  const { words, end } = readWords(walk, first);
  const open = tokens.kind(end) === ":" ? afterBases(walk, end) : end;
  const named = words.filter(
    ({ first }) =>
      tokens.kind(first) !== "attribute" && tokens.kind(first) !== "[" && tokens.spelling(first) !== "final",
  );
  const plain = named.filter(({ isMacro }) => !isMacro);
  const isFunction =
    named.length > 1 && named.some(({ isCall }, index) => isCall && index > 0) && tokens.kind(end) === "{";
  if (tokens.kind(open) !== "{" || plain.length > 1 || isFunction || plain.some(({ isCall }) => isCall)) {
    return afterReference(walk, named, first);
  }
  const name = plain[0] ?? named.findLast(({ isCall }) => !isCall) ?? named.at(-1);
  for (const word of words) {
    const isReadable = !named.includes(word) && !isEnum && (walk.isCpp || tokens.spelling(keyword) === "struct");
    if (word !== name && !isReadable) walk.blank(word.first, word.end);
  }
  if (name?.isCall) walk.blank(name.first + 1, name.end);
  else if (name) walkExpression(walk, name.first, name.end);
  // C's grammar reads only one keyword as an enum's underlying type.
  if (
    open > end &&
    !walk.isCpp &&
    (!name || open > end + 2 || !/^(?:char|u?int(?:\d+_t)?)$/.test(tokens.spelling(end + 1)))
  )
    walk.blank(end, open);
  else if (open > end) walkExpression(walk, end, open);
  const before = walk.definitions;
  if (isEnum) walkEnumerators(walk, open);
  else
    walkItems(walk, open, {
      scope: "record",
      owner: name && tokens.spelling(readName(tokens, name.first, walk.isCpp).word),
    });
  // As a function's return type, the body is part of a signature.
  if (tokens.kind(tokens.after(open) + 1) !== "(") walk.skipInside(open, before);
  walk.definitions++;
  return tokens.after(open);
}

function readWords({ tokens, isCpp }: Walk, first: number): { words: Word[]; end: number } {
  const words: Word[] = [];
  let token = first;
  while (words.length < 8) {
    const kind = tokens.kind(token);
    let end: number;
    if (kind === "[" && tokens.kind(token + 1) === "[") end = tokens.after(token);
    else if (kind === "word" || kind === "attribute" || kind === "::")
      end = kind === "attribute" ? token + 1 : readName(tokens, token, isCpp).end;
    else break;
    const isCall = tokens.kind(end) === "(";
    words.push({
      first: token,
      end: isCall ? tokens.after(end) : end,
      isCall,
      isMacro: end === token + 1 && tokens.isMacro(token),
    });
    token = isCall ? tokens.after(end) : end;
  }
  return { words, end: token };
}

function afterBases({ tokens }: Walk, colon: number): number {
  let token = colon + 1;
  while (!endsBases.has(tokens.kind(token))) {
    token = (tokens.kind(token) === "<" && afterAngles(tokens, token)) || tokens.after(token);
  }
  return token;
}

/** The end of a mere use, as in `struct list *next` or `friend class EXPORT List;`. */
function afterReference(walk: Walk, named: readonly Word[], first: number): number {
  const { tokens, isCpp } = walk;
  const [name, next] = named;
  if (!name) return first;
  if (
    isCpp &&
    name.isMacro &&
    next &&
    !next.isCall &&
    tokens.kind(next.end) === ";" &&
    /^[A-Z]/.test(tokens.spelling(next.first))
  ) {
    walk.blank(name.first, name.end);
    return next.end;
  }
  return readName(tokens, name.first, isCpp).end;
}

function walkEnumerators(walk: Walk, open: number): void {
  const { tokens } = walk;
  const close = tokens.closer(open);
  for (let token = open + 1; token < close; ) {
    const first = token;
    walk.lists[first] = -open - 2;
    token = tokens.afterCall(first);
    // A macro that stands for enumerators brings its own commas.
    if (token > first + 1 || (tokens.isMacro(first) && tokens.kind(token) === "word" && tokens.startsLine(token))) {
      const isFollowed = tokens.kind(token) === "," || tokens.kind(token) === "=";
      walk.blank(isFollowed ? first + 1 : first, token);
      if (!isFollowed) continue;
    }
    while (
      (tokens.isMacro(token) && !tokens.startsLine(token)) ||
      tokens.kind(token) === "attribute" ||
      tokens.kind(token) === "["
    ) {
      const end = tokens.kind(token) === "[" ? tokens.after(token) : tokens.afterCall(token);
      walk.blank(token, end);
      token = end;
    }
    const value = token;
    while (token < close && tokens.kind(token) !== ",")
      token = (walk.isCpp && tokens.kind(token) === "<" && afterAngles(tokens, token)) || tokens.after(token);
    if (token > value + 2) walkExpression(walk, value, token);
    token++;
  }
  walk.lists[close] = tokens.is(close - 1, ",", "{") ? -open - 2 : onlyDefine;
}
