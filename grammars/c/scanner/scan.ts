import type { Span } from "../../../src/core/blank.ts";
import type { Cut } from "../../../src/core/segments/shorten.ts";
import { closeBrackets } from "./close-brackets.ts";
import { type Conditionals, conditionalNames, isDisabled, resolveConditionals } from "./conditionals.ts";
import { cutsOf } from "./cuts.ts";
import { walkItems } from "./declarations.ts";
import { mendDirective } from "./directives.ts";
import { Edits } from "./edits.ts";
import { keywordsOfC, keywordsOfCpp } from "./keywords.ts";
import { type Directive, tokenize } from "./tokenize.ts";
import type { Tokens } from "./tokens.ts";
import { onlyDefine, Walk } from "./walk.ts";

export interface Scan {
  /** The text with its macros and conditionals rewritten so that the grammar can read it. */
  prepared: string;
  /** What an outline of `prepared` can leave out. Nothing if the scan is unsure. */
  cuts(): Cut[] | undefined;
}

/** A `#define` that the parser will see, and where its code ends. */
export interface Define extends Directive {
  codeEnd: number;
}

/** One pass over a C or C++ text, which reads its structure without knowing what any macro stands for. */
export function scan(text: string, isCpp: boolean, mayClose = true): Scan {
  const { tokens, directives } = tokenize(text, isCpp ? keywordsOfCpp : keywordsOfC);
  const edits = new Edits(text);
  const conditionals = resolveConditionals(tokens, directives);
  dropBranches(tokens, directives, conditionals, edits);
  tokens.pairBrackets();
  if (!tokens.balanced && mayClose) return { ...scan(closeBrackets(tokens), isCpp, false), cuts: () => undefined };
  const walk = new Walk(tokens, edits, isCpp);
  walkItems(walk, -1, { scope: "file" });

  const hidden = misplacedConditionals(walk, conditionals);
  for (const [opening, closing] of conditionals.all) {
    // Without its directives, nothing would tell that this code is disabled.
    if (opening && closing && hidden.has(opening) && isDisabled(text, opening))
      edits.blank({ start: opening.end, end: closing.start });
  }
  const defines: Define[] = [];
  const skippable: Cut[] = [...walk.skippable, ...conditionals.all.flat()];
  const isInDisabled = coverTest(conditionals.disabled);
  const isDropped = coverTest(conditionals.droppedSpans);
  for (const directive of directives) {
    const isDead = isInDisabled(directive.start);
    const list = walk.lists[directive.next] ?? 0;
    const isPlaced = list > 0 || (list < 0 && directive.name === "define") || conditionalNames.has(directive.name);
    if (hidden.has(directive) || !isPlaced || (isDead && isDropped(directive.start))) edits.blank(directive);
    else {
      const codeEnd = mendDirective(text, directive, edits);
      if (directive.name === "define" && !isDead) defines.push({ ...directive, codeEnd });
    }
  }
  const isSure = walk.isSure && tokens.balanced && conditionals.paired;
  return {
    prepared: edits.apply(),
    cuts: () => (isSure ? cutsOf(text, [...skippable, ...conditionals.disabled], defines) : undefined),
  };
}

function dropBranches(tokens: Tokens, directives: Directive[], { dropped }: Conditionals, edits: Edits): void {
  if (!dropped.includes(1)) return;
  for (let token = dropped.indexOf(1); token >= 0; token = dropped.indexOf(1, token + 1)) {
    edits.blank({ start: tokens.start(token), end: tokens.end(token) });
  }
  const moved = tokens.remove(dropped);
  for (const directive of directives) directive.next = moved[directive.next] ?? 0;
}

/** The grammars read a conditional only between the items of one list. Elsewhere its directives must go. */
function misplacedConditionals({ lists }: Walk, { all }: Conditionals): Set<Directive> {
  const misplaced = all.filter((conditional) => {
    const list = lists[conditional[0]?.next ?? 0];
    return !list || list === onlyDefine || conditional.some(({ next }) => lists[next] !== list);
  });
  return new Set(misplaced.flat());
}

/** Tells, for indexes in rising order, whether one of the spans covers each. */
function coverTest(spans: readonly Span[]): (index: number) => boolean {
  const pending = spans.toSorted((a, b) => b.start - a.start);
  let coveredTo = 0;
  return (index) => {
    while ((pending.at(-1)?.start ?? Infinity) <= index) coveredTo = Math.max(coveredTo, pending.pop()?.end ?? 0);
    return index < coveredTo;
  };
}
