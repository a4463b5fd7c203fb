import type { Tokens } from "./tokens.ts";

/** A bound on looking ahead, since `<` may be only less-than. */
const maxTemplateTokens = 600;

/** The token after the template arguments that open here, or 0 if this is no such list. */
export function afterAngles(tokens: Tokens, open: number): number {
  let depth = 0;
  for (let token = open, steps = 0; steps < maxTemplateTokens; token = tokens.after(token), steps++) {
    const kind = tokens.kind(token);
    const isPaired = tokens.end(token) === tokens.start(token + 1);
    if (kind === "<" && isPaired && (tokens.kind(token + 1) === "<" || tokens.kind(token + 1) === "=")) token++;
    else if (
      kind === "<" &&
      (token === open || tokens.kind(token - 1) === "word" || tokens.kind(token - 1) === "template")
    )
      depth++;
    else if (kind === ">" && isPaired && depth === 1 && tokens.kind(token + 1) === "=") token++;
    else if (kind === ">" && --depth <= 0) return token + 1;
    else if (kind === ";" || kind === ")" || kind === "}" || kind === "]" || kind === "end") return 0;
  }
  return 0;
}

/** A name such as `ns::Table<T>::~Table`. */
export interface Name {
  /** The token after it. */
  end: number;
  /** Its last word. */
  word: number;
  /** Whether it names a constructor, destructor or conversion, and so takes no type before it. */
  isUntyped: boolean;
}

export function readName(tokens: Tokens, first: number, isCpp: boolean): Name {
  if (!isCpp) return { end: first + 1, word: first, isUntyped: false };
  let token = tokens.kind(first) === "::" ? first + 1 : first;
  for (let scope = -1; ; ) {
    if (tokens.kind(token) === "template") token++;
    if (tokens.kind(token) === "operator") return readOperator(tokens, token);
    if (tokens.kind(token) === "~") return { end: token + 2, word: token + 1, isUntyped: true };
    if (tokens.kind(token) !== "word") return { end: Math.max(token, first + 1), word: scope, isUntyped: false };
    const word = token;
    token = (tokens.kind(word + 1) === "<" && afterAngles(tokens, word + 1)) || word + 1;
    // In `EXPORT ::ns::Type`, the macro is no scope.
    const isApart = tokens.end(word) < tokens.start(word + 1) && tokens.end(token) === tokens.start(token + 1);
    if (tokens.kind(token) !== "::" || (token === word + 1 && isApart && tokens.isMacro(word))) {
      return { end: token, word, isUntyped: scope >= 0 && tokens.spelling(scope) === tokens.spelling(word) };
    }
    scope = word;
    token++;
  }
}

function readOperator(tokens: Tokens, operator: number): Name {
  const first = tokens.kind(operator + 1);
  const isUntyped = tokens.is(operator + 1, "word", "primitive", "size", "specifier", "typeof", "::");
  let end = first === "(" ? operator + 3 : operator + 2;
  while (end < operator + 40 && !tokens.is(end, "(", ";", "{", "}", "end")) {
    end = (isUntyped && tokens.kind(end) === "<" && afterAngles(tokens, end)) || end + 1;
  }
  return { end, word: operator, isUntyped };
}
