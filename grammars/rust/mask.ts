/** A string or a character. A string that is left open matches too, so that nothing is scanned twice. */
export const literal =
  /\b[bc]?r(?<hashes>#{0,255})"[\s\S]*?(?:"\k<hashes>|$)|"[^"\\]*(?:\\[\s\S][^"\\]*)*"?|'(?:[^'\\\n]|\\.[\w{}]{0,10})'/u;
const notCode = new RegExp(String.raw`//.*|/\*|${literal.source}`, "gu");
const commentMark = /\/\*|\*\//g;

/** Where a block comment that opens at `start` ends. They nest. */
export function commentEnd(text: string, start: number): number {
  commentMark.lastIndex = start;
  let depth = 0;
  for (let mark = commentMark.exec(text); mark; mark = commentMark.exec(text)) {
    depth += mark[0] === "/*" ? 1 : -1;
    if (depth === 0) return commentMark.lastIndex;
  }
  return text.length;
}

/** The text with its comments as spaces, and each string or character as quotes. No offset moves. */
export function mask(text: string): string {
  let code = "";
  notCode.lastIndex = 0;
  for (let match = notCode.exec(text); match; match = notCode.exec(text)) {
    if (match[0] === "/*") notCode.lastIndex = commentEnd(text, match.index);
    const filler = match[0].startsWith("/") ? " " : '"';
    code += text.slice(code.length, match.index) + filler.repeat(notCode.lastIndex - match.index);
  }
  return code + text.slice(code.length);
}
