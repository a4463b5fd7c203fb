import type { Cut } from "../../facts/shorten.ts";
import type { Span } from "../../text/blank.ts";
import { lastAtMost } from "../../text/last-at-most.ts";
import type { Grammar } from "../grammar.ts";
import { type Item, itemsOf } from "./items.ts";

/**
 * What a search need not parse of a prepared text: the bodies that hold none of the ascending `positions`, each with
 * its header, and other such statements and members. Nothing if the language cannot tell, or is unsure of this text.
 *
 * A top-level statement that holds a position, or has one in the comments beside it, stays whole. The exception is a
 * type or namespace: its header stays, and its members are treated alike.
 * So only the root, and the nodes of such a type and of its body, differ from those of a full parse, provided that
 * neither tree has errors. A cut's replacement may parse as a node of its own, which is no part of the source.
 *
 * ```ts
 * const cuts = bodiesOf(grammar, prepared, [prepared.indexOf("strcpy")]);
 * const { text, restore } = shorten(prepared, cuts ?? []);
 * ```
 */
export function bodiesOf({ hooks, manifest }: Grammar, text: string, positions: readonly number[]): Cut[] | undefined {
  const items = hooks.items ? hooks.items(text) : manifest.skim && itemsOf(manifest.skim, text);
  if (!items) return undefined;
  const holds = (start: number, end: number): boolean => (positions[lastAtMost(positions, end - 1)] ?? -1) >= start;
  const cuts: Cut[] = [];
  const cutAmong = (list: readonly Item[], within: Span): void => {
    let run: Cut | undefined;
    for (const [index, { start, end, filler, members = [] }] of list.entries()) {
      const before = list[index - 1]?.end ?? within.start;
      const after = list[index + 1]?.start ?? within.end;
      if (filler !== undefined && !holds(before, after)) {
        if (run) run.end = end;
        else if (end > start) {
          run = { start, end, replacement: filler };
          cuts.push(run);
        }
        continue;
      }
      run = undefined;
      cutAmong(members, { start: before, end: after });
    }
  };
  cutAmong(items, { start: 0, end: text.length });
  return cuts;
}
