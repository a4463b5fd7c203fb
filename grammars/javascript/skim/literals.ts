// The tokens of JavaScript that hold no code. Each function takes a token's start and returns the index after it.

/** Thrown where the scanner cannot be sure of what it reads. */
export const unsure = new Error("The text cannot be skimmed");

export const code = (character: string): number => character.charCodeAt(0);

const [newline, carriageReturn, backslash] = [10, 13, code("\\")];
const [slash, openBracket, closeBracket] = [code("/"), code("["), code("]")];

const [zero, nine, dot] = [code("0"), code("9"), code(".")];

const asciiWordCharacters = Uint8Array.from({ length: 128 }, (_, index) =>
  Number(/[\w$#\\]/.test(String.fromCharCode(index))),
);

/** Whether a character can be in a name or a number. False past the end of the text. */
export function isWordCharacter(character: number): boolean {
  if (character < 128) return asciiWordCharacters[character] === 1;
  return character >= 128 && !isWideSpace(character);
}

export function isWideSpace(character: number): boolean {
  return /[\s\u200b\u2060]/.test(String.fromCharCode(character));
}

export function endOfWord(text: string, start: number): number {
  let at = start + 1;
  while (at < text.length && isWordCharacter(text.charCodeAt(at))) at++;
  // The dot of `1.` leads to no property.
  const first = text.charCodeAt(start);
  return first >= zero && first <= nine && text.charCodeAt(at) === dot ? at + 1 : at;
}

export function endOfString(text: string, start: number): number {
  const quote = text.charCodeAt(start);
  for (let at = start + 1; at < text.length; at++) {
    const character = text.charCodeAt(at);
    if (character === quote) return at + 1;
    if (character === newline) break;
    if (character === backslash) at += text.charCodeAt(at + 1) === carriageReturn ? 2 : 1;
  }
  throw unsure;
}

/** Without its flags. */
export function endOfRegex(text: string, start: number): number {
  let inClass = false;
  for (let at = start + 1; at < text.length; at++) {
    const character = text.charCodeAt(at);
    if (character === slash && !inClass) return at + 1;
    if (character === newline) break;
    if (character === backslash) at++;
    else if (character === openBracket) inClass = true;
    else if (character === closeBracket) inClass = false;
  }
  throw unsure;
}

const restOfLine = /.*/y;

export function endOfLine(text: string, start: number): number {
  restOfLine.lastIndex = start;
  restOfLine.test(text);
  return restOfLine.lastIndex;
}

/** The index after the next `closer`. */
export function endOfDelimited(text: string, from: number, closer: string): number {
  const at = text.indexOf(closer, from);
  if (at < 0) throw unsure;
  return at + closer.length;
}

/** Whether a sticky pattern matches at an index. */
export function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}
