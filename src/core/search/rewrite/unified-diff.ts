import { applyEdits, type Edit } from "./edits.ts";

const contextLines = 3;

/** Lines of the old text, from `row` on, and those that take their place. */
interface Change {
  row: number;
  removed: string[];
  added: string[];
}

/** As for `patch`, only LF ends a line. */
const linesOf = (text: string): string[] => text.match(/[^\n]*\n|[^\n]+/g) ?? [];

/**
 * The diff that edits make, which are in order and do not overlap. It is empty if they change nothing. Knowing the
 * edits makes it linear, where comparing the two texts is quadratic in the number of changed lines.
 */
export function unifiedDiff(file: string, text: string, edits: readonly Edit[]): string {
  const lines = linesOf(text);
  const hunks: Change[][] = [];
  for (const change of changesOf(text, lines, edits)) {
    const last = hunks.at(-1)?.at(-1);
    if (last && change.row - last.row - last.removed.length <= 2 * contextLines) hunks.at(-1)?.push(change);
    else hunks.push([change]);
  }
  if (hunks.length === 0) return "";
  const marked = (mark: string, some: string[]): string =>
    some.map((line) => mark + (line.endsWith("\n") ? line : `${line}\n\\ No newline at end of file\n`)).join("");
  const range = (row: number, count: number): string => `${count === 0 ? row : row + 1},${count}`;
  let diff = `--- ${label("a", file)}\n+++ ${label("b", file)}\n`;
  let shift = 0;
  for (const changes of hunks) {
    const first = Math.max(0, (changes[0] as Change).row - contextLines);
    const firstNew = first + shift;
    let [body, done] = ["", first];
    for (const { row, removed, added } of changes) {
      body += marked(" ", lines.slice(done, row)) + marked("-", removed) + marked("+", added);
      done = row + removed.length;
      shift += added.length - removed.length;
    }
    const end = Math.min(lines.length, done + contextLines);
    diff += `@@ -${range(first, end - first)} +${range(firstNew, end + shift - firstNew)} @@\n`;
    diff += body + marked(" ", lines.slice(done, end));
  }
  return diff;
}

function label(side: string, file: string): string {
  const path = /^(?:[\\/]|[a-z]:)/i.test(file) ? file : `${side}/${file.replace(/^\.[\\/]/, "")}`;
  if (/[\t\r\n"]/.test(path)) return JSON.stringify(path);
  return path.includes(" ") ? `${path}\t` : path;
}

function changesOf(text: string, lines: string[], edits: readonly Edit[]): Change[] {
  const changes: Change[] = [];
  let [row, start] = [0, 0];
  for (let next = 0; next < edits.length; ) {
    while (row < lines.length - 1 && start + (lines[row] as string).length <= (edits[next] as Edit).start)
      start += (lines[row++] as string).length;
    // Edits that touch one line are one change.
    const first = next;
    let [endRow, end] = [row, start];
    do {
      const edit = edits[next++] as Edit;
      while (endRow < lines.length && end <= edit.end) end += (lines[endRow++] as string).length;
    } while (next < edits.length && ((edits[next] as Edit).start < end || endRow === lines.length));
    const added = linesOf(applyEdits(text, edits.slice(first, next), { start, end }));
    changes.push(...differences({ row, removed: lines.slice(row, endRow), added }));
    [row, start] = [endRow, end];
  }
  return changes;
}

/** Leaves out the lines that stay: those at both ends, and those between if no line is added or removed. */
function differences({ row, removed, added }: Change): Change[] {
  const shorter = Math.min(removed.length, added.length);
  let [head, tail] = [0, 0];
  while (head < shorter && removed[head] === added[head]) head++;
  while (head + tail < shorter && removed.at(-1 - tail) === added.at(-1 - tail)) tail++;
  if (removed.length !== added.length) {
    const middle = (lines: string[]): string[] => lines.slice(head, lines.length - tail);
    return [{ row: row + head, removed: middle(removed), added: middle(added) }];
  }
  const changes: Change[] = [];
  for (let at = head; at < shorter - tail; at++) {
    if (removed[at] === added[at]) continue;
    if (at === head || removed[at - 1] === added[at - 1]) changes.push({ row: row + at, removed: [], added: [] });
    changes.at(-1)?.removed.push(removed[at] as string);
    changes.at(-1)?.added.push(added[at] as string);
  }
  return changes;
}
