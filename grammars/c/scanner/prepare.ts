import { closeBrackets } from "./close-brackets.ts";
import { type Conditionals, conditionalNames, isDisabled } from "./conditionals.ts";
import { walkItems } from "./declarations.ts";
import { mendDirective } from "./directives.ts";
import { coverTest, type Scan, scan } from "./scan.ts";
import type { Directive } from "./tokenize.ts";
import { onlyDefine, Walk } from "./walk.ts";

/** Rewrites the macros and conditionals that the grammar could not read, without knowing what any stands for. */
export function prepare(text: string, isCpp: boolean): string {
  const first = scan(text, isCpp);
  const scanned = first.tokens.balanced ? first : scan(closeBrackets(first.tokens), isCpp);
  const walk = new Walk(scanned.tokens, scanned.edits, isCpp, false);
  walkItems(walk, -1, { scope: "file" });
  mendDirectives(scanned, walk);
  return scanned.edits.apply();
}

function mendDirectives({ tokens: { text }, directives, conditionals, edits }: Scan, walk: Walk): void {
  const hidden = misplacedConditionals(walk, conditionals);
  for (const [opening, closing] of conditionals.all) {
    // Without its directives, nothing would tell that this code is disabled.
    if (opening && closing && hidden.has(opening) && isDisabled(text, opening)) {
      edits.blank({ start: opening.end, end: closing.start });
    }
  }
  const isInDisabled = coverTest(conditionals.disabled);
  const isDropped = coverTest(conditionals.droppedSpans);
  for (const directive of directives) {
    const { name, start, next } = directive;
    const list = walk.lists[next] ?? 0;
    const isPlaced = list > 0 || (list < 0 && name === "define") || conditionalNames.has(name);
    if (hidden.has(directive) || !isPlaced || (isInDisabled(start) && isDropped(start))) edits.blank(directive);
    else mendDirective(text, directive, edits);
  }
}

/** The grammars read a conditional only between the items of one list. Elsewhere its directives must go. */
function misplacedConditionals({ lists }: Walk, { all }: Conditionals): Set<Directive> {
  const misplaced = all.filter((conditional) => {
    const list = lists[conditional[0]?.next ?? 0];
    return !list || list === onlyDefine || conditional.some(({ next }) => lists[next] !== list);
  });
  return new Set(misplaced.flat());
}
