import type { Budget } from "../budget.ts";
import type { Engine } from "../language/engine.ts";
import { type ParsedSource, parseSource } from "../syntax/parse.ts";
import { findDefinitions } from "./find-definitions.ts";

/** Visits a source, and then each piece of another language in it, with the index at which that starts. */
export function eachTree(
  engine: Engine,
  parsed: ParsedSource,
  budget: Budget,
  visit: (part: ParsedSource, offset: number) => void,
): void {
  const { grammar, text } = parsed;
  visit(parsed, 0);
  if (!grammar.segmentRules.captureNames.some((name) => name.startsWith("embedded."))) return;
  for (const { language, start, end } of findDefinitions(grammar, parsed, budget).embedded) {
    const inner = parseSource(engine.grammar(language), { text: text.slice(start, end), file: "" }, budget);
    try {
      visit(inner, start);
    } finally {
      inner.tree.delete();
    }
  }
}
