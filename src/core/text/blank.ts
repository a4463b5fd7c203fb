/** Indexes of a text, in UTF-16 code units; `end` is excluded. */
export interface Span {
  start: number;
  end: number;
}

/** The text with the spans, in any order, overwritten by spaces. Line ends stay, so no position moves. */
export function blank(text: string, spans: readonly Span[]): string {
  let result = "";
  let done = 0;
  for (const { start, end } of spans.toSorted((a, b) => a.start - b.start)) {
    if (end <= done) continue;
    const from = Math.max(start, done);
    result += text.slice(done, from) + text.slice(from, end).replace(/[^\r\n]+/g, (run) => " ".repeat(run.length));
    done = end;
  }
  return result + text.slice(done);
}
