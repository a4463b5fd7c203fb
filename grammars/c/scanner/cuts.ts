import type { Cut } from "../../../src/core/segments/shorten.ts";
import { macroValue } from "./directives.ts";
import type { Define } from "./scan.ts";

/** Joins spans that may overlap into cuts, which spare each macro's definition but for its value. */
export function cutsOf(text: string, skippable: Cut[], defines: readonly Define[]): Cut[] {
  const cuts: Cut[] = [];
  const cut = (start: number, end: number, replacement: string): void => {
    if (end > start + 1) cuts.push({ start, end, replacement });
  };
  let next = 0;
  for (const span of joined(skippable)) {
    let done = span.start;
    for (let define = defines[next]; define && define.start < span.end; define = defines[++next]) {
      if (define.start < done) continue;
      cut(done, define.start, " ");
      const value = macroValue(text, define, define.codeEnd);
      if (value) {
        cut(value.start, value.end, "0");
        cut(value.end, define.end, " ");
      }
      done = Math.min(define.end + 1, text.length);
    }
    cut(done, span.end, span.replacement ?? " ");
  }
  return cuts;
}

function joined(spans: Cut[]): Cut[] {
  const result: Cut[] = [];
  for (const { start, end, replacement } of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = result.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else result.push({ start, end, replacement });
  }
  return result;
}
