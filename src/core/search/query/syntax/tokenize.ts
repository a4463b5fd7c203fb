import type { Problem, Word } from "./ast.ts";

export interface Token extends Word {
  /** A `mark` is any other single character. */
  kind: "name" | "capture" | "call" | "string" | "mark" | "end";
}

const escapes: Readonly<Record<string, string>> = { n: "\n", r: "\r", t: "\t", 0: "\0" };

/** The tokens of a query, without comments, and then one of kind `end`. */
export function tokenize(source: string, problems: Problem[]): Token[] {
  const tokens: Token[] = [];
  const lexeme = /(;[^\r\n]*)|([@#]?)((?<![@#])_(?=\.)|[\p{L}\p{N}_-][\p{L}\p{N}_.-]*)|\S/gu;
  for (let found = lexeme.exec(source); found; found = lexeme.exec(source)) {
    const [whole, comment, sigil, name] = found;
    if (comment) continue;
    const start = found.index;
    const token: Token = { kind: "mark", text: name ?? whole, start, end: lexeme.lastIndex };
    const afterDot = isMark(tokens.at(-1), ".") && isMark(tokens.at(-2), "(");
    if (whole === '"') {
      readString(source, token, problems);
    } else if (sigil === "#" || (sigil === "" && afterDot)) {
      // `(.eq? ...)` is an older spelling of `(#eq? ...)`.
      if (sigil === "") tokens.pop();
      token.kind = "call";
      if (source[token.end] === "?" || source[token.end] === "!") token.text += source[token.end++];
    } else if (name) {
      token.kind = sigil ? "capture" : "name";
    }
    lexeme.lastIndex = token.end;
    tokens.push(token);
  }
  tokens.push({ kind: "end", text: "", start: source.length, end: source.length });
  return tokens;
}

export function isMark(token: Token | undefined, mark: string): boolean {
  return token?.kind === "mark" && token.text === mark;
}

function readString(source: string, token: Token, problems: Problem[]): void {
  let end = token.end;
  while (end < source.length && source[end] !== '"' && source[end] !== "\n") end += source[end] === "\\" ? 2 : 1;
  const closed = source[end] === '"';
  token.kind = "string";
  token.text = source.slice(token.end, end).replace(/\\(.)/gs, (_, char: string) => escapes[char] ?? char);
  token.end = Math.min(closed ? end + 1 : end, source.length);
  if (!closed) problems.push({ start: token.start, end: token.end, message: "This string is not closed" });
}
