import type { Abridged, KnownDefinition } from "../../../src/core/facts/abridged.ts";
import type { Cut } from "../../../src/core/facts/shorten.ts";
import { BodySkipper } from "./body-skipper.ts";
import { walkItems } from "./declarations.ts";
import { readRest } from "./directives.ts";
import type { Edits } from "./edits.ts";
import { coverTest, scan } from "./scan.ts";
import type { Directive } from "./tokenize.ts";
import { Walk } from "./walk.ts";

const macroHead = /([ \t]+)([A-Za-z_$][\w$]*)(?![^\s(/\\"'{[<*&-])(\([\w\s,.\\]*\))?/y;

/** Prepares a text for an outline: bodies, comments, macros and plain functions are all cut. */
export function abridge(text: string, isCpp: boolean, skipsBodies = true): Abridged | undefined {
  const bodies = skipsBodies ? new BodySkipper(text, isCpp) : undefined;
  const { tokens, directives, conditionals, edits } = scan(text, isCpp, bodies);
  if (!tokens.balanced || !conditionals.paired) return undefined;
  const walk = new Walk(tokens, edits, isCpp, true);
  walkItems(walk, -1, { scope: "file" });
  if (!walk.isSure) return undefined;
  // As in `struct ALIGNED(8) { ... }`, what looked like a function's body may be none.
  if (walk.declarationLists.some((brace) => bodies?.skipped.has(brace))) return abridge(text, isCpp, false);

  const known = walk.known ?? [];
  for (const directive of directives) {
    if (directive.name !== "define" || walk.lists[directive.next] === 0) continue;
    const macro = macroOf(text, directive, edits);
    if (!macro) return undefined;
    known.push(macro);
  }
  const isDisabled = coverTest(conditionals.disabled);
  return {
    prepared: edits.apply(),
    cuts: joined(walk.skippable.concat([...(bodies?.skipped.values() ?? [])], directives, conditionals.disabled)),
    known:
      conditionals.disabled.length === 0
        ? known
        : known.sort((a, b) => a.start - b.start).filter(({ start }) => !isDisabled(start)),
  };
}

function macroOf(text: string, directive: Directive, edits: Edits): KnownDefinition | undefined {
  macroHead.lastIndex = directive.nameEnd;
  const head = macroHead.exec(text);
  if (!head) return undefined;
  const start = directive.nameEnd + (head[1]?.length ?? 0);
  const nameSpan = { start, end: start + (head[2]?.length ?? 0) };
  const headerEnd = head[3] === undefined ? undefined : macroHead.lastIndex;
  if (headerEnd === undefined && text[nameSpan.end] === "(") return undefined;
  const { codeEnd } = readRest(text, directive, edits);
  return { type: headerEnd ? "macro_function" : "macro", start: directive.start, end: codeEnd, nameSpan, headerEnd };
}

/** Joins spans that touch or overlap. */
function joined(spans: Cut[]): Cut[] {
  const cuts: Cut[] = [];
  let last: Cut | undefined;
  for (const { start, end, replacement = " " } of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else {
      last = { start, end, replacement };
      cuts.push(last);
    }
  }
  return cuts;
}
