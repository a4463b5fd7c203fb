// `ast-grep-ignore`, or `ast-grep-ignore: one-rule, another`, in a comment.
import type { CodeNode, CodeTree } from "../pattern/code-tree.ts";

export const ignoreMarker = "ast-grep-ignore";
const everyRow = -1;

/** Tells whether a comment sets aside a rule's match that starts at an offset. */
export function ignoreTest({ root, parsed: { text, lines } }: CodeTree): (ruleId: string, offset: number) => boolean {
  const byRow = new Map<number, (string[] | undefined)[]>();
  for (let at = text.indexOf(ignoreMarker); at >= 0; at = text.indexOf(ignoreMarker, at + 1)) {
    let comment: CodeNode | undefined = root;
    while (comment && !comment.type.includes("comment")) comment = comment.childAt(at);
    if (!comment) continue;
    const row = lines.rowOf(comment.start);
    const list = /^\s*:(.*)/.exec(text.slice(at + ignoreMarker.length, comment.end))?.[1];
    const ids = list?.split(",").map((id) => /[\w./@-]*/.exec(id.trim())?.[0] ?? "");
    const rows: number[] = [];
    if (text.slice(lines.startOf(row), comment.start).trim() !== "") {
      // After code, it is about that line, and about the statement that ends there.
      let before = comment.sibling(-1);
      while (before && before.start === before.end) before = before.sibling(-1);
      rows.push(row, before && lines.rowOf(before.end) === row ? lines.rowOf(before.start) : row);
    } else if (row === 0 && text.slice(lines.startOf(1), lines.startOf(2)).trim() === "") rows.push(everyRow);
    else rows.push(lines.rowOf(comment.end - 1) + 1);
    for (const each of rows) byRow.set(each, [...(byRow.get(each) ?? []), ids]);
  }
  return (ruleId, offset) =>
    [everyRow, lines.rowOf(offset)].some((row) => byRow.get(row)?.some((ids) => ids?.includes(ruleId) ?? true));
}
