import { Edit, type Point } from "web-tree-sitter";

/** `before.slice(start, oldEnd)` became `after.slice(start, newEnd)`. */
export interface Difference {
  start: number;
  oldEnd: number;
  newEnd: number;
}

/** Comparing slices is many times faster than comparing characters. */
const blockLength = 256;

/**
 * Where two texts differ, in order. Texts of one length, as a repair makes them, can differ in many places;
 * others differ in one, from the first changed character to the last.
 */
export function differences(before: string, after: string): Difference[] {
  if (before.length !== after.length) return [trimmed(before, after, 0, before.length, after.length)];
  const found: Difference[] = [];
  const differsAt = (index: number): boolean =>
    before.slice(index, index + blockLength) !== after.slice(index, index + blockLength);
  for (let index = 0; index < before.length; index += blockLength) {
    const start = index;
    while (differsAt(index)) index += blockLength;
    const end = Math.min(index, before.length);
    if (end > start) found.push(trimmed(before, after, start, end, end));
  }
  return found;
}

function trimmed(before: string, after: string, start: number, oldEnd: number, newEnd: number): Difference {
  const room = (): number => Math.min(oldEnd, newEnd) - start;
  for (const step of [blockLength, 1]) {
    while (room() >= step && before.slice(start, start + step) === after.slice(start, start + step)) start += step;
  }
  for (const step of [blockLength, 1]) {
    while (room() >= step && before.slice(oldEnd - step, oldEnd) === after.slice(newEnd - step, newEnd)) {
      oldEnd -= step;
      newEnd -= step;
    }
  }
  // Half of a surrogate pair is no place for an edit.
  if (isLowSurrogate(after, start) || isLowSurrogate(before, start)) start = Math.max(0, start - 1);
  const extra = isLowSurrogate(after, newEnd) && isLowSurrogate(before, oldEnd) ? 1 : 0;
  return { start, oldEnd: oldEnd + extra, newEnd: newEnd + extra };
}

function isLowSurrogate(text: string, index: number): boolean {
  return (text.charCodeAt(index) & 0xfc00) === 0xdc00;
}

/** The edits that, applied in order, fit the tree of `before` to `after`. Only LF ends a row, as for the parser. */
export function treeEdits(before: string, after: string, found: readonly Difference[]): Edit[] {
  let index = 0;
  let startPosition: Point = { row: 0, column: 0 };
  return found.map(({ start, oldEnd, newEnd }) => {
    startPosition = advanced(startPosition, after.slice(index, start));
    index = start;
    return new Edit({
      startIndex: start,
      oldEndIndex: oldEnd,
      newEndIndex: newEnd,
      startPosition,
      oldEndPosition: advanced(startPosition, before.slice(start, oldEnd)),
      newEndPosition: advanced(startPosition, after.slice(start, newEnd)),
    });
  });
}

function advanced({ row, column }: Point, text: string): Point {
  let lineStart = -column;
  for (let end = text.indexOf("\n"); end >= 0; end = text.indexOf("\n", end + 1)) {
    row++;
    lineStart = end + 1;
  }
  return { row, column: text.length - lineStart };
}
