import type { Segment } from "../model.ts";
import { decodeSlice } from "../text/json-strings.ts";
import { lastAtMost } from "../text/last-at-most.ts";
import { Lines } from "../text/lines.ts";
import { parentName, qualifiedNames } from "./names.ts";
import type { Definition, Outline } from "./record.ts";

/** Past this, a line is minified code, and repeating it for each definition on it would be quadratic. */
const longLine = 1000;

/** A file's definitions as the protocol gives them, one for each. Without `text`, they have no `content`. */
export function toSegments(definitions: readonly Definition[], text?: string): Segment[] {
  const names = qualifiedNames(definitions);
  const contentOf = text === undefined ? undefined : contentReader(text);
  return definitions.map((definition, index) => ({
    type: definition.type,
    name: definition.name,
    startLine: definition.startLine,
    endLine: definition.endLine,
    content: contentOf?.(definition),
    lineCount: definition.endLine - definition.startLine + 1,
    parent: parentName(definition, definitions),
    extends: definition.extends,
    signature: definition.signature,
    exported: definition.exported,
    qualifiedName: names[index] as string,
    startIndex: definition.start,
    endIndex: definition.end,
    cell: definition.cell,
  }));
}

/** The segments of a whole record, with their detail and with the extras among them. */
export function toDetailedSegments({ definitions, extras = [] }: Outline, text?: string): Segment[] {
  const all = definitions.concat(extras);
  return toSegments(all, text)
    .map((segment, index) => {
      const { doc, parameters, aliases, complexity } = all[index] as Definition;
      return { ...segment, doc, parameters, aliases, complexity };
    })
    .sort((a, b) => a.startIndex - b.startIndex || b.endIndex - a.endIndex);
}

function contentReader(text: string): (definition: Definition) => string {
  const lines = new Lines(text);
  const longRows: number[] = [];
  for (let row = 0; row < lines.count; row++) if (lines.endOf(row) - lines.startOf(row) > longLine) longRows.push(row);
  return ({ start, end, startLine, endLine, cell }) => {
    if (cell !== undefined) {
      const indent = /(?: |\\t)*$/.exec(text.slice(Math.max(0, start - 100), start))?.[0] ?? "";
      return decodeSlice(indent + text.slice(start, end));
    }
    const isMinified = (longRows[lastAtMost(longRows, endLine - 1)] ?? -1) >= startLine - 1;
    return isMinified ? text.slice(start, end) : text.slice(lines.startOf(startLine - 1), lines.endOf(endLine - 1));
  };
}
