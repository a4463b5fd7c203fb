import type { Item } from "../../src/core/language/skimmer/items.ts";
import { matchEnd } from "../../src/core/language/skimmer/rules.ts";
import { type LogicalLine, logicalLines } from "./logical-lines.ts";

const laterClause = /(?:elif|else|except|finally)\b/y;
const classKeyword = /class\b/y;

/** The statements of a module and of its classes, each with its decorators and all its clauses. */
export function items(text: string): Item[] | undefined {
  const lines = logicalLines(text);
  if (!lines) return undefined;
  let next = 0;
  const list = (outerIndent: number): Item[] => {
    const found: Item[] = [];
    const indent = lines[next]?.indent;
    let isDecorated = false;
    for (let line = lines[next]; line && line.indent > outerIndent; line = lines[next]) {
      const isLevel = line.indent === indent;
      const starts = isLevel && !isDecorated && matchEnd(laterClause, text, line.start) < 0;
      if (starts || found.length === 0) found.push({ start: line.start, end: line.end, filler: "pass" });
      const item = found.at(-1) as Item;
      isDecorated = text[line.start] === "@";
      next++;
      if (isLevel && line.indent < 200 && matchEnd(classKeyword, text, line.start) >= 0)
        item.members = list(line.indent);
      item.end = (lines[next - 1] as LogicalLine).end;
    }
    return found;
  };
  return list(-1);
}
