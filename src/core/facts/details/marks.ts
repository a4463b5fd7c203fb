import type { QueryPredicate } from "web-tree-sitter";
import type { Budget } from "../../budget.ts";
import type { MatchedNode } from "../../search/query/predicates.ts";
import type { ParsedSource } from "../../syntax/parse.ts";
import type { Span } from "../../text/blank.ts";
import { outerFirst } from "../draft.ts";
import { matchAllDepths } from "../references/match-all-depths.ts";

/** What one capture of `details.scm` covers in one match. */
export interface Mark extends Span {
  pattern: number;
  /** What the pattern gives to `#set!`. */
  settings: Readonly<Record<string, string | null>>;
  /** All the captures of the match, by name. */
  match: ReadonlyMap<string, Mark>;
}

/** A text's marks by the name of their capture. docs/adding-a-language.md lists the names. */
export class Marks {
  readonly #byName = new Map<string, Mark[]>();

  constructor({ grammar, tree }: ParsedSource, budget: Budget) {
    const rules = grammar.detailRules;
    if (rules.patternCount() === 0) return;
    matchAllDepths(rules, tree, budget, (pattern, captures) => {
      if (!rules.predicates[pattern]?.every((predicate) => isLike(captures, predicate))) return;
      const settings = rules.setProperties[pattern] ?? noSettings;
      const match = new Map<string, Mark>();
      for (const { name, node } of captures) {
        const known = match.get(name);
        // A capture with a quantifier covers all of its nodes.
        if (known) known.end = node.endIndex;
        if (known || name.startsWith("_") || (!/^(?:doc|directive)/.test(name) && node.isExtra)) continue;
        const mark = { start: node.startIndex, end: node.endIndex, pattern, settings, match };
        if (mark.start === mark.end) continue;
        match.set(name, mark);
        if (!this.#byName.get(name)?.push(mark)) this.#byName.set(name, [mark]);
      }
    });
  }

  /** In source order, an outer one first. Of those on the same span, the earliest pattern's is first. */
  named(...names: string[]): Mark[] {
    return names
      .flatMap((name) => this.#byName.get(name) ?? [])
      .sort((a, b) => outerFirst(a, b) || a.pattern - b.pattern);
  }
}

const noSettings = {};
const regexes = new Map<string, RegExp>();

/** A regex from the rules, in which letter case does not count. */
export function regexOf(source: string, flags = ""): RegExp {
  let regex = regexes.get(flags + source);
  if (!regex) {
    regex = new RegExp(source, `i${flags}`);
    regexes.set(flags + source, regex);
  }
  return regex;
}

/** `(#like? @capture "regex")` is `#match?` in any letter case. */
function isLike(captures: MatchedNode[], { operands: [capture, regex] }: QueryPredicate): boolean {
  if (capture?.type !== "capture" || regex?.type !== "string") return false;
  return captures.every(({ name, node }) => name !== capture.name || regexOf(regex.value).test(node.text));
}

/** A text without what the mark's pattern says to `strip`. */
export function stripped(text: string, { settings }: Mark): string {
  return settings.strip ? text.replace(regexOf(settings.strip, "g"), "") : text;
}
