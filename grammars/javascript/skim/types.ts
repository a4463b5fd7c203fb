// Passes over TypeScript's types, which hold no definition and are most of what a function's header costs to parse.
import { code, endOfString, endOfWord, isWordCharacter, matchesAt, unsure } from "./literals.ts";
import { Reader } from "./reader.ts";

const [backtick, backslash, singleQuote, doubleQuote] = [code("`"), code("\\"), code("'"), code('"')];
const [less, greater, equals, minus] = [code("<"), code(">"), code("="), code("-")];
const [openParen, openBracket, openBrace] = [code("("), code("["), code("{")];
const [closeParen, closeBracket, closeBrace] = [code(")"), code("]"), code("}")];
const [bar, ampersand, dot, question, colon] = [code("|"), code("&"), code("."), code("?"), code(":")];
const comma = code(",");

const maxTemplateDepth = 20;
const prefix = /(?:keyof|typeof|readonly|unique|infer|asserts|abstract)\s+(?![\s=,;|&)\]}>?:])|new\b/y;
const infix = /(?:extends|is)(?![\w$])/y;
const opener = /[([{<]/y;
const afterParameterName = new Set([colon, question, closeParen, comma]);

/** Passes the brackets that open at the reader's place, `<>` too. They hold only types. */
export function skipBrackets(reader: Reader, templateDepth = 0): void {
  const { text } = reader;
  let depth = 0;
  do {
    const character = reader.skipSpace();
    if (isWordCharacter(character)) reader.at = endOfWord(text, reader.at);
    else if (character === singleQuote || character === doubleQuote) reader.at = endOfString(text, reader.at);
    else if (character === backtick) skipTemplate(reader, templateDepth + 1);
    else if (character < 0) throw unsure;
    else {
      reader.at++;
      if (character === openParen || character === openBracket || character === openBrace || character === less)
        depth++;
      else if (character === closeParen || character === closeBracket || character === closeBrace) depth--;
      else if (character === greater && text.charCodeAt(reader.at - 2) !== equals) depth--;
    }
  } while (depth > 0);
}

function skipTemplate(reader: Reader, templateDepth: number): void {
  const { text } = reader;
  for (reader.at++; text.charCodeAt(reader.at) !== backtick; ) {
    if (reader.at >= text.length || templateDepth > maxTemplateDepth) throw unsure;
    const isField = text.startsWith("${", reader.at);
    reader.at += text.charCodeAt(reader.at) === backslash ? 2 : 1;
    if (isField) skipBrackets(reader, templateDepth);
  }
  reader.at++;
}

/** Passes the `<A, B>` of a call. Stays in place and returns false if that `<` is an operator. */
export function skipTypeArguments(reader: Reader): boolean {
  const { text, at: start } = reader;
  if (reader.readInVain > text.length) return false;
  try {
    do {
      reader.at++;
      skipType(reader);
    } while (reader.skipSpace() === comma);
    if (text.startsWith(">(", reader.at++)) return true;
  } catch (error) {
    if (error !== unsure) throw error;
    // An unclosed comment is searched to the end of the text.
    reader.readInVain += text.length / 20;
  }
  reader.readInVain += reader.at - start;
  reader.backTo(start);
  return false;
}

/** Passes the type after the reader's place, and stops at its end. */
export function skipType(reader: Reader): void {
  const { text } = reader;
  let conditions = 0;
  let branches = 0;
  for (;;) {
    if (skipOperand(reader)) continue;
    let end = reader.at;
    let next = reader.skipSpace();
    for (; !reader.onNewLine && (next === openBracket || next === less); next = reader.skipSpace()) {
      skipBrackets(reader);
      end = reader.at;
    }
    if (next === question && conditions > 0) {
      conditions--;
      branches++;
    } else if (next === colon && branches > 0) branches--;
    else if (isWordCharacter(next) && (conditions > 0 || !reader.onNewLine) && matchesAt(infix, text, reader.at)) {
      if (text.startsWith("extends", reader.at)) conditions++;
      reader.at = infix.lastIndex - 1;
    } else if (next !== bar && next !== ampersand && next !== dot) {
      reader.backTo(end);
      return;
    }
    reader.at++;
  }
}

/** Passes a simple type, or else something that a type must follow, and then returns true. */
function skipOperand(reader: Reader): boolean {
  const { text } = reader;
  const first = reader.skipSpace();
  const start = reader.at;
  if (first === bar || first === ampersand || first === minus) {
    reader.at++;
    return true;
  }
  if (isWordCharacter(first)) {
    const isPrefix = text.charCodeAt(start - 1) !== dot && matchesAt(prefix, text, start);
    reader.at = endOfWord(text, start);
    return isPrefix || (reader.at === start + "import".length && text.startsWith("import", start));
  }
  const isLiteral = first === singleQuote || first === doubleQuote || first === backtick;
  if (!isLiteral && !matchesAt(opener, text, start)) throw unsure;
  skipBrackets(reader);
  return first === less || (first === openParen && skipArrow(reader, start));
}

/** Passes the `=>` of a function type whose parentheses opened at `start`, if they are its parameters. */
function skipArrow(reader: Reader, start: number): boolean {
  const { text, at } = reader;
  reader.skipSpace();
  if (text.startsWith("=>", reader.at) && startsParameters(reader, start)) {
    reader.at += 2;
    return true;
  }
  reader.backTo(at);
  return false;
}

/** How the compiler tells the return type `(a: A) => B` from `(A | B) => body`. */
function startsParameters({ text }: Reader, start: number): boolean {
  const probe = new Reader(text, start + 1);
  const first = probe.skipSpace();
  if (first === closeParen || first === dot) return true;
  if (first === openParen) return false;
  skipBrackets(probe);
  return afterParameterName.has(probe.skipSpace());
}
