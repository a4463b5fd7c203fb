import { unquote } from "../../language/hook-kit/unquote.ts";
import type { Lines } from "../../text/lines.ts";
import { outerFirst } from "../draft.ts";
import { extraTypes, oneLine } from "../names.ts";
import type { Definition } from "../record.ts";
import { type Mark, type Marks, stripped } from "./marks.ts";

/** The fields, enum members and tests that the plain definitions lack, as `Outline.extras` has them. */
export function findExtras(plain: readonly Definition[], marks: Marks, text: string, lines: Lines): Definition[] {
  const named = new Set(plain.map(({ nameSpan }) => nameSpan.start));
  const tests = new Set<number>();
  const markOf = new Map<Definition, Mark>();
  const nameStart = (mark: Mark): number => mark.match.get("name")?.start ?? 0;
  const found = marks
    .named(...extraTypes.map((type) => `segment.${type}`))
    .sort((a, b) => outerFirst(a, b) || a.pattern - b.pattern || nameStart(a) - nameStart(b));
  for (const mark of found) {
    const name = mark.match.get("name");
    const type = extraTypes.find((type) => mark.match.has(`segment.${type}`)) as string;
    if (!name || named.has(name.start) || (type === "test" && tests.has(mark.start))) continue;
    named.add(name.start);
    const { start } = mark;
    if (type === "test") tests.add(start);
    let { end } = mark;
    while (end > start && !(text.charCodeAt(end - 1) > 32)) end--;
    const extra = {
      type,
      name: oneLine(unquote(stripped(text.slice(name.start, name.end), name))),
      start,
      end,
      nameSpan: { start: name.start, end: name.end },
      namePosition: lines.positionOf(name.start),
      startLine: lines.rowOf(start) + 1,
      endLine: lines.rowOf(Math.max(start, end - 1)) + 1,
    };
    markOf.set(extra, mark);
  }
  return nest(plain, markOf);
}

function nest(plain: readonly Definition[], markOf: Map<Definition, Mark>): Definition[] {
  const indexes = new Map<Definition | undefined, number>(plain.map((definition, index) => [definition, index]));
  const extras: Definition[] = [];
  const open: Definition[] = [];
  for (const definition of [...plain, ...markOf.keys()].sort(outerFirst)) {
    const isOutside = ({ start, end }: Definition): boolean =>
      end < definition.end || (start === definition.start && end === definition.end);
    for (let last = open.at(-1); last && isOutside(last); last = open.at(-1)) open.pop();
    const settings = markOf.get(definition)?.settings;
    if (settings) {
      const outer = open.at(settings.hoist ? -2 : -1);
      if (settings.within?.split(" ").includes(outer?.type ?? "file") === false) continue;
      definition.parent = indexes.get(outer);
      indexes.set(definition, plain.length + extras.length);
      extras.push(definition);
    }
    open.push(definition);
  }
  return extras;
}
