import type { Span } from "../../../src/core/text/blank.ts";
import type { BodySkipper } from "./body-skipper.ts";
import { type Conditionals, resolveConditionals } from "./conditionals.ts";
import { Edits } from "./edits.ts";
import { keywordsOfC, keywordsOfCpp } from "./keywords.ts";
import { type Directive, tokenize } from "./tokenize.ts";
import type { Tokens } from "./tokens.ts";

/** A text as one run of tokens with paired brackets, without the branches of `#if` that would not fit in it. */
export interface Scan {
  tokens: Tokens;
  directives: Directive[];
  conditionals: Conditionals;
  /** They blank those branches. */
  edits: Edits;
}

export function scan(text: string, isCpp: boolean, bodies?: BodySkipper): Scan {
  const { tokens, directives } = tokenize(text, isCpp ? keywordsOfCpp : keywordsOfC, bodies);
  const edits = new Edits(text);
  const conditionals = resolveConditionals(tokens, directives);
  const { dropped, rivalBraces } = conditionals;
  if (dropped.includes(1)) {
    for (let token = dropped.indexOf(1); token >= 0; token = dropped.indexOf(1, token + 1)) {
      edits.blank({ start: tokens.start(token), end: tokens.end(token) }, rivalBraces.has(token) ? ";" : "");
    }
    const moved = tokens.remove(dropped);
    for (const directive of directives) directive.next = moved[directive.next] ?? 0;
  }
  tokens.pairBrackets();
  if (text.includes("\\\r\n")) mendContinuedStrings(tokens, edits);
  return { tokens, directives, conditionals, edits };
}

/** In a string, the grammars take a backslash to escape only the first half of a CRLF. */
function mendContinuedStrings(tokens: Tokens, edits: Edits): void {
  for (let token = 0; token < tokens.length; token++) {
    if (tokens.kind(token) !== "string") continue;
    for (const { index } of tokens.spelling(token).matchAll(/\\\r\n/g))
      edits.overwrite(tokens.start(token) + index, " \\");
  }
}

/** Tells, for indexes in rising order, whether one of the spans covers each. */
export function coverTest(spans: readonly Span[]): (index: number) => boolean {
  const pending = spans.toSorted((a, b) => b.start - a.start);
  let coveredTo = 0;
  return (index) => {
    while ((pending.at(-1)?.start ?? Infinity) <= index) coveredTo = Math.max(coveredTo, pending.pop()?.end ?? 0);
    return index < coveredTo;
  };
}
