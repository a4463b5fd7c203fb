import type { Span } from "../text/blank.ts";
import { lastAtMost } from "../text/last-at-most.ts";
import type { Lines } from "../text/lines.ts";
import { outerFirst } from "./draft.ts";
import { isScope, qualifiedNames } from "./names.ts";
import type { Outline } from "./record.ts";
import { Sweep } from "./references/sweep.ts";

export interface Chunk extends Span {
  startLine: number;
  endLine: number;
  within?: string;
}

/** A definition, widened to whole lines where it has them to itself. `lead` is where the comments above it start. */
interface Unit extends Span {
  lead: number;
  depth: number;
  outer?: Unit;
  within?: string;
}

/** How bad a break is. One inside a definition is worse than any outside it. */
const cost = { atDefinition: 0, afterBlankLine: 1, betweenLines: 2, afterComment: 3, inComment: 4, perDepth: 5 };

/** Each further cost is a further pass over a chunk's worth of text. */
const maxDepth = 12;

/** The last lines of a definition are no chunk of their own if they are shorter, as a closing brace is. */
const shortestTail = 40;

/** Cuts a whole text into pieces of at most `limit` characters, which is 2 or more. `comments` are in order. */
export function chunk(text: string, lines: Lines, outline: Outline, comments: Span[], limit: number): Chunk[] {
  const units = toUnits(text, lines, outline, comments);
  const { places, costs } = findBreaks(text, lines, units, comments);
  const chunks: Chunk[] = [];
  const holders = new Sweep(units.map((unit) => ({ start: unit.lead, end: unit.end, unit })).sort(outerFirst));
  for (let start = 0, end = 0; start < text.length; start = end) {
    const code = start + Math.max(0, text.slice(start, start + limit).search(/\S/));
    let holder = holders.around(code)?.unit;
    // The rest of a definition that had to be split does not run on into the next.
    let split = holder;
    while (split && (split.lead >= start || split.end - start < shortestTail)) split = split.outer;
    end = split?.end ?? text.length;
    if (end > start + limit) {
      let best = -1;
      for (let at = lastAtMost(places, start + limit); (places[at] ?? 0) > code; at--) {
        if ((costs[at] as number) < (costs[best] ?? Infinity)) best = at;
      }
      end = places[best] ?? cutLine(text, start, start + limit);
    }
    const codeEnd = start + text.slice(start, end).trimEnd().length;
    while (holder && holder.end < codeEnd) holder = holder.outer;
    chunks.push({
      start,
      end,
      startLine: lines.rowOf(start) + 1,
      endLine: lines.rowOf(end - 1) + 1,
      within: holder?.within,
    });
  }
  return chunks;
}

function toUnits(text: string, lines: Lines, { definitions, extras = [] }: Outline, comments: Span[]): Unit[] {
  const all = definitions.concat(extras);
  const names = qualifiedNames(all);
  const commentEnds = comments.map(({ end }) => end);
  const sorted = all.map((definition, index) => ({ ...definition, name: names[index] })).sort(outerFirst);
  const units: Unit[] = [];
  const open: (Span & { unit: Unit })[] = [];
  let taken = 0;
  const starts = sorted.map(({ start }) => start);
  for (const definition of sorted) {
    const { type, name, startLine, endLine, doc } = definition;
    for (let last = open.at(-1); last && last.end <= definition.start; last = open.at(-1)) {
      taken = last.unit.end;
      open.pop();
    }
    const outer = open.at(-1);
    const floor = Math.max(taken, outer?.start ?? 0);
    const start = lines.startOf(startLine - 1) >= floor ? lines.startOf(startLine - 1) : definition.start;
    const lineEnd = lines.startOf(endLine);
    const next = starts[lastAtMost(starts, definition.end - 1) + 1] ?? Infinity;
    const sharesLine = next < lineEnd;
    const end = Math.min(sharesLine ? definition.end : lineEnd, outer?.unit.end ?? Infinity);
    let lead = start;
    for (let at = lastAtMost(commentEnds, start); at >= 0; at--) {
      const comment = comments[at] as Span;
      const row = lines.rowOf(comment.start);
      // Help may stand a blank line above its function.
      const reach = doc && lead === start ? 2 : 1;
      if (lines.startOf(row) < floor || lines.rowOf(lead) - lines.rowOf(comment.end - 1) > reach) break;
      if (/\S/.test(text.slice(comment.end, lead) + text.slice(lines.startOf(row), comment.start))) break;
      lead = lines.startOf(row);
    }
    const depth = Math.min((outer?.unit.depth ?? 0) + 1, maxDepth);
    const unit = { start, end, lead, depth, outer: outer?.unit, within: isScope(type) ? name : outer?.unit.within };
    units.push(unit);
    open.push({ start: definition.start + 1, end: definition.end, unit });
  }
  return units;
}

/** The places at which a chunk may end, in order: the start of each line, and the edges of each definition. */
function findBreaks(
  text: string,
  lines: Lines,
  units: Unit[],
  comments: Span[],
): { places: number[]; costs: number[] } {
  const edges = new Set(units.flatMap(({ lead, end }) => [lead, end]));
  const starts = Array.from({ length: lines.count }, (_, row) => lines.startOf(row));
  const places = [...new Set([...starts, ...edges])].sort((a, b) => a - b);
  // These hold a place only if they have text on both sides of it.
  const inner = <T extends Span>(spans: T[]): Sweep<T> =>
    new Sweep(spans.map((span) => ({ ...span, start: span.start + 1 })).sort(outerFirst));
  const definitions = inner(units);
  const described = inner(units.map(({ lead, start }) => ({ start: lead, end: start + 1 })));
  const inComment = inner(comments);
  const lastComment = new Sweep(comments);
  const costs = places.map((place) => {
    const row = lines.rowOf(place);
    const above = row > 0 && place === lines.startOf(row) ? text.slice(lines.startOf(row - 1), place).search(/\S/) : 0;
    let own = above < 0 ? cost.afterBlankLine : cost.betweenLines;
    if (edges.has(place)) own = cost.atDefinition;
    else if (above >= 0 && lastComment.around(lines.startOf(row - 1) + above)) own = cost.afterComment;
    if (described.around(place)) own = cost.afterComment;
    if (inComment.around(place)) own = cost.inComment;
    return own + cost.perDepth * (definitions.around(place)?.depth ?? 0);
  });
  return { places, costs };
}

/** Where to cut a line that is too long: after a space if there is one, and never inside a character or a CRLF. */
function cutLine(text: string, start: number, limit: number): number {
  const afterSpace = start + text.slice(start, limit).lastIndexOf(" ") + 1;
  if (afterSpace > (start + limit) / 2) return afterSpace;
  const isPair = (text.codePointAt(limit - 1) ?? 0) > 0xffff || text.startsWith("\r\n", limit - 1);
  return isPair ? limit - 1 : limit;
}
