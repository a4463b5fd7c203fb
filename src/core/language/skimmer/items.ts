import type { Span } from "../../text/blank.ts";
import type { Mark } from "./marks.ts";
import { readMarks } from "./reader.ts";
import { matchEnd, Role, Rules } from "./rules.ts";
import type { SkimSyntax } from "./syntax.ts";

/** One or more whole statements of a file, or members of a type or namespace. */
export interface Item extends Span {
  /** What may stand in its place, and in that of a run of items that it starts. Without one, it must stay. */
  filler: string | undefined;
  /** The items in its body, if it has one list of them. */
  members?: Item[];
}

const headerLine = /[\w :<.]*\w\r?\n/y;
const space = /\s*/y;

/** The items of a text, by its manifest's `skim` field. A boundary that is missed only makes an item longer. */
export function itemsOf(syntax: SkimSyntax, text: string): Item[] | undefined {
  const rules = Rules.of(syntax);
  const starts = rules.itemStart;
  const marks = starts && readMarks(rules, text);
  if (!starts || !marks) return undefined;
  const filler = syntax.items?.filler ?? "\n";

  /** The items of the marks from `first` up to `last`, which lie in `within`. */
  const list = (first: number, last: number, within: Span): Item[] => {
    const items: Item[] = [];
    let item: Item = { start: within.start, end: within.end, filler };
    let lists = 0;
    const split = (end: number, next: number): void => {
      items.push({ ...item, end, members: lists === 1 ? item.members : undefined });
      item = { start: next, end: within.end, filler };
      lists = 0;
    };
    /** Where the last item may have ended, if only comments have followed, and where they end. */
    let boundary = within.start;
    let passed = within.start;
    const reach = (index: number): void => {
      const code = boundary < 0 ? index : matchEnd(space, text, passed);
      if (code >= index) return;
      if (boundary > item.start && matchEnd(starts, text, code) >= 0) split(boundary, code);
      // As in an old-style C function, the `;` before may have ended no item.
      if (text[code] === "{" && text[boundary - 1] === ";") for (const one of [...items, item]) one.filler = undefined;
      boundary = -1;
    };
    for (let index = first; index < last; index = (marks[index] as Mark).next) {
      const mark = marks[index] as Mark;
      reach(mark.start);
      const isStatement = mark.role === Role.Ignored && boundary >= 0;
      const isCode = isStatement || mark.role === Role.Open || mark.role === Role.Close;
      if (isCode) reach(mark.start + 1);
      passed = mark.end;
      if (mark.role === Role.Stays && boundary >= 0) {
        split(mark.start, mark.start);
        item.filler = undefined;
        split(mark.end, mark.end);
        boundary = mark.end;
      } else if (mark.role === Role.Stays || mark.splitsHeredoc) item.filler = undefined;
      else if (isStatement) boundary = mark.end;
      else if (isCode && !")]".includes(text.charAt(mark.end - 1))) boundary = mark.end;
      if (mark.levels > 0) lists += mark.levels;
      if (mark.levels === 1) item.members = membersOf(index);
    }
    reach(within.end);
    split(within.end, within.end);
    return items;
  };

  /** The items between braces, or on the lines after a word that opens a block. */
  const membersOf = (index: number): Item[] | undefined => {
    const pair = marks[index] as Mark;
    const start = text[pair.start] === "{" ? pair.start + 1 : matchEnd(headerLine, text, pair.start);
    if (start < 0 || start > pair.close) return undefined;
    const members = list(index + 1, pair.next, { start, end: pair.close });
    // Where none was told from another, these may be no statements, and so the filler may not fit.
    return members.length > 1 ? members : undefined;
  };
  return list(0, marks.length, { start: Math.max(0, matchEnd(rules.prelude, text, 0)), end: text.length });
}
