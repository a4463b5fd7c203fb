// What the indentation says about the lines around a bad one.

export const faultMark = "\x01";

export function matchAt(text: string, index: number, sticky: RegExp): string {
  sticky.lastIndex = index;
  return sticky.exec(text)?.[0] ?? "";
}

export function startOfLine(text: string, index: number): number {
  return index > 0 ? text.lastIndexOf("\n", index - 1) + 1 : 0;
}

export function indentAt(text: string, lineStart: number): string {
  return matchAt(text, lineStart, /[ \t]*/y);
}

export interface Line {
  start: number;
  end: number;
  width: number;
  code: string;
}

function lineAt(text: string, start: number): Line {
  const whole = matchAt(text, start, /[^\r\n]*/y);
  return { start, end: start + whole.length, width: indentAt(text, start).length, code: whole.trim() };
}

function isCode({ code }: Line): boolean {
  return code !== "" && !code.startsWith("#") && !code.startsWith(faultMark);
}

/** From the nearest on, without blank lines, comments and those that are marked as bad. */
export function* linesAbove(text: string, lineStart: number): Generator<Line> {
  for (let start = lineStart; start > 0; ) {
    start = startOfLine(text, start - 1);
    const line = lineAt(text, start);
    if (isCode(line)) yield line;
  }
}

function* linesBelow(text: string, lineStart: number): Generator<Line> {
  for (let start = text.indexOf("\n", lineStart) + 1; start > 0; start = text.indexOf("\n", start) + 1) {
    const line = lineAt(text, start);
    if (isCode(line)) yield line;
  }
}

/** A line's indentation, and whether it is a list's item: a key cannot follow an item as its sibling. */
function placeOf({ width, code }: Line): string {
  return `${width}${/^-(?: |$)/.test(code) ? "-" : ""}`;
}

/** The places at which a line can go on with one of the lists and mappings above. */
function openPlaces(text: string, lineStart: number): Set<string> {
  const places = new Set<string>();
  let least = Infinity;
  let mayHaveList = true;
  for (const { width, code } of linesAbove(text, lineStart)) {
    const [dashes = ""] = /^(?:- +)*/.exec(code) ?? [];
    if (width > least || (width === least && dashes && !mayHaveList)) continue;
    for (const { index } of dashes.matchAll(/-/g)) if (width + index <= least) places.add(`${width + index}-`);
    if (width + dashes.length <= least && /:(?: |$)/.test(code)) places.add(`${width + dashes.length}`);
    least = width;
    mayHaveList = dashes !== "";
    if (width === 0 && !dashes) break;
  }
  return places.add("0");
}

/** Where the siblings of a key's first child stand, which the lines above cannot tell. */
function placeOfSiblings(text: string, bad: Line, parent: Line): string | undefined {
  let outermost: Line | undefined;
  for (const line of linesBelow(text, bad.start)) {
    if (line.width < parent.width || placeOf(line) === placeOf(parent)) break;
    if (line.width < (outermost?.width ?? Infinity)) outermost = line;
  }
  const hasTab = text[bad.start] === "\t" && !bad.code.endsWith(":");
  return outermost && (hasTab || outermost.width <= bad.width + 1) ? placeOf(outermost) : undefined;
}

/** The end of the lines that cannot stay without a bad one: all before the first that has a place without it. */
export function endOfHanging(text: string, lineStart: number): number {
  const bad = lineAt(text, lineStart);
  const places = openPlaces(text, lineStart);
  const [above] = linesAbove(text, lineStart);
  // The mark of a merge conflict stands for no line.
  const isConflict = /^[<=>|]{7}/.test(bad.code);
  if (above?.code.endsWith(":")) {
    const [next = bad] = isConflict ? linesBelow(text, lineStart) : [];
    const isFirstChild = next.width > above.width || placeOf(next) === `${above.width}-` || text[lineStart] === "\t";
    const siblings = isFirstChild && placeOfSiblings(text, next, above);
    if (siblings) places.add(siblings);
    if (isFirstChild && next !== bad) places.add(placeOf(next));
  }
  // Its children must not pass to the key above.
  const isParent = !isConflict && (/:(?: +[|>][-+\d]*)?$/.test(bad.code) || places.has(placeOf(bad)));
  const deepest = isParent && text[lineStart] !== "\t" ? bad.width + 1 : Infinity;
  let end = bad.end;
  for (const line of linesBelow(text, lineStart)) {
    if (text[line.start] !== "\t" && line.width <= deepest && places.has(placeOf(line))) break;
    end = line.end;
  }
  return end;
}
