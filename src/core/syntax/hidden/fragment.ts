// A hidden piece is parsed by itself, inside made-up code that suits it.
import type { Budget } from "../../budget.ts";
import type { Grammar } from "../../language/grammar.ts";
import type { FragmentContext } from "../../language/hook-kit/fragment-syntax.ts";
import type { Span } from "../../text/blank.ts";
import { Lines } from "../../text/lines.ts";
import { type ParsedSource, parseOnce, parseSource } from "../parse.ts";
import { damageOf } from "../recover.ts";

export interface Piece {
  code: string;
  /** The first character of the code that the parser saw after it. */
  next: string;
  /** Whether its open brackets may be closed. In half-typed code, that would make up calls. */
  isValid: boolean;
}

/** Its span is that of the piece in `parsed.text`. Whoever asks for one calls `parsed.tree.delete()`. */
export interface Fragment extends Span {
  parsed: ParsedSource;
}

const asItIs: readonly FragmentContext[] = [{ around: "…\n" }];

/** The piece in the first context where it parses. Failing that, in the one with the least damage, repaired. */
export function parseFragment(grammar: Grammar, { code, next, isValid }: Piece, budget: Budget): Fragment {
  const { openers, closers } = isValid ? missingBrackets(code) : { openers: "", closers: "" };
  const contexts = (grammar.hooks.fragments?.contexts ?? []).filter(
    (context) => (context.when?.test(code) ?? true) && (context.before ?? next) === next,
  );
  let best = { text: code, start: 0, damage: Infinity };
  for (const { around } of contexts.length > 0 ? contexts : asItIs) {
    const [before = "", after = ""] = around.split("…");
    const text = before + openers + code + closers + after;
    const start = before.length + openers.length;
    const attempt = parseOnce(grammar, text, budget);
    const damage = damageOf(attempt);
    if (damage === 0)
      return { parsed: { ...attempt, grammar, text, lines: new Lines(text) }, start, end: start + code.length };
    attempt.tree.delete();
    if (damage < best.damage) best = { text, start, damage };
  }
  const { text, start } = best;
  return { parsed: parseSource(grammar, { text, file: "" }, budget), start, end: start + code.length };
}

/** Brackets, and roughly the strings and comments in which they do not count. */
const brackets = /"(?:\\.|[^"\\\n]){0,400}"|'(?:\\.|[^'\\\n])'|\/\/.*|\/\*[\s\S]{0,400}?\*\/|[()[\]{}]/g;
const closerOf: Readonly<Record<string, string>> = { "(": ")", "[": "]", "{": "}" };
const openerOf: Readonly<Record<string, string>> = { ")": "_(", "]": "_[", "}": "{" };

function missingBrackets(code: string): { openers: string; closers: string } {
  const openers: string[] = [];
  const closers: string[] = [];
  for (const [token] of code.matchAll(brackets)) {
    const [closer, opener] = [closerOf[token], openerOf[token]];
    if (closer) closers.push(closer);
    else if (opener && !closers.pop()) openers.push(opener);
  }
  return { openers: openers.reverse().join(""), closers: closers.reverse().join("") };
}
