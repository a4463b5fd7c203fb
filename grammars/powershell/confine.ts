// Half-typed code leaves a quote or a bracket open, and the parser then reads all later definitions as part of it.
// The script's layout says where each was meant to end.
import type { Tree } from "web-tree-sitter";
import { blank, type Span } from "../../src/core/text/blank.ts";
import { lastAtMost } from "../../src/core/text/last-at-most.ts";
import { layoutOf } from "./layout.ts";
import { matchByIndent, type Opener } from "./match-by-indent.ts";

/** No rule of the grammar takes it, so an opener that it replaces stays an error, and only that. */
const invalid = "\0";
/** The grammar takes it only outside all brackets, so the parser closes or gives up whatever is open before it. */
const topLevelMark = "\uffff";

const maxPiecesApart = 3;
const maxSuspectQuotes = 4;

export function confine(text: string, tree: Tree): string {
  if (text.includes(topLevelMark)) return emptyLeaking(text, tree);
  return joinBlocks(splitAtDefinitions(text))
    .map((piece) => closeBrackets(closeQuotes(piece)))
    .join("");
}

/** Where the parser's own recovery ran on over a mark, the code that led it astray is given up, all but its header. */
function emptyLeaking(text: string, { rootNode }: Tree): string {
  // A mark that the parser took lies between the root's children.
  const parts = rootNode.children;
  const starts = parts.map(({ startIndex }) => startIndex);
  let result = "";
  let startsAtTop = true;
  for (let mark = text.indexOf(topLevelMark); mark >= 0; mark = text.indexOf(topLevelMark, mark + 1)) {
    const piece = text.slice(result.length, mark + 1);
    const endsAtTop = (parts[lastAtMost(starts, mark)]?.endIndex ?? 0) <= mark;
    const leaks = !endsAtTop && (startsAtTop || layoutOf(piece).faults > 0);
    result += leaks ? emptied(piece) : piece;
    startsAtTop = endsAtTop;
  }
  return result + text.slice(result.length);
}

function emptied(piece: string): string {
  const { code } = layoutOf(piece);
  const header = /^\s*(?:function|filter|workflow|class|enum)[ \t]+[^\s({]+/i.exec(code)?.[0].length;
  const room = piece.length - (header ?? 0) - "{}".length;
  if (header === undefined || room < 1) return invalid.repeat(piece.length);
  return `${piece.slice(0, header)}{${invalid.repeat(room)}}`;
}

/** Splits before each unindented definition that is not in a here-string or a block comment. */
function splitAtDefinitions(text: string): string[] {
  const { opaque, unclosed } = layoutOf(text);
  const quoted = opaque.filter(({ start }) => /[@<]/.test(text.charAt(start)) && start !== unclosed);
  const quotedStarts = quoted.map(({ start }) => start);
  const starts = [...text.matchAll(/^(?:function|filter|workflow|class|enum)[ \t]+[^\s=]/gim)]
    .map(({ index }) => index)
    .filter((index) => index > 0 && index >= (quoted[lastAtMost(quotedStarts, index)]?.end ?? 0));
  return [0, ...starts].map((start, n) => text.slice(start, starts[n]));
}

/** An unindented definition may still lie in a block that one piece opens and a later one closes. */
function joinBlocks(pieces: string[]): string[] {
  const faulty = pieces.flatMap((piece, index) => {
    const { faults, unclosed } = layoutOf(piece);
    return faults > 0 && unclosed === undefined ? [index] : [];
  });
  const joined = [...pieces];
  for (const [n, first] of faulty.entries()) {
    if (joined[first] === "") continue;
    const through = (last: number): string => pieces.slice(first, last + 1).join("");
    const last = faulty.slice(n + 1, n + 1 + maxPiecesApart).find((index) => layoutOf(through(index)).faults === 0);
    if (last !== undefined) joined.fill("", first, last + 1)[first] = through(last);
  }
  return joined;
}

function overwrite(text: string, indexes: number[], character: string): string {
  let result = "";
  for (const index of indexes.toSorted((a, b) => a - b)) result += text.slice(result.length, index) + character;
  return result + text.slice(result.length);
}

function lineAround(text: string, index: number): Span {
  const end = text.indexOf("\n", index);
  return { start: text.lastIndexOf("\n", index) + 1, end: end < 0 ? text.length : end };
}

/** One open quote turns all later strings inside out. The culprit is a string that runs past the end of its line. */
function closeQuotes(piece: string): string {
  const { opaque, unclosed, faults } = layoutOf(piece);
  if (faults === 0) return piece;
  const suspects = opaque
    .filter(({ start, end }) => !/[#<@]/.test(piece.charAt(start)) && piece.slice(start, end).includes("\n"))
    .slice(0, maxSuspectQuotes)
    .map(({ start }) => start);
  let best = { text: piece, faults: unclosed === undefined ? faults : Number.POSITIVE_INFINITY };
  for (const start of unclosed === undefined ? suspects : [...suspects, unclosed]) {
    const text = overwrite(blank(piece, [{ start, end: lineAround(piece, start).end }]), [start], invalid);
    const layout = layoutOf(text);
    if (layout.unclosed === undefined && layout.faults < best.faults) best = { text, faults: layout.faults };
  }
  return best.text;
}

/** Takes out the brackets that never close, all but the definition's own, and marks where the definition ends. */
function closeBrackets(piece: string): string {
  const layout = layoutOf(piece);
  const { code } = layout;
  const { abandoned, open } = matchByIndent(layout);
  const [outermost, ...inner] = open;
  const strays = [...abandoned, ...inner].map(({ index }) => index).sort((a, b) => a - b);
  const text = overwrite(blank(piece, statementsOf(strays, code)), strays, invalid);
  const definition = code.slice(0, outermost && endOfIndented(code, outermost)).trimEnd();
  const lineEnd = code.indexOf("\n", definition.length);
  // An attribute belongs to the next piece.
  const canMark = lineEnd >= 0 && definition !== "" && (outermost !== undefined || !definition.endsWith("]"));
  return canMark ? overwrite(text, [lineEnd], topLevelMark) : text;
}

/** The lines of stray openers that can go whole. `if ($a)` would otherwise be left to look for a block. */
function statementsOf(strays: number[], code: string): Span[] {
  const bare = overwrite(code, strays, " ");
  const lines: Span[] = [];
  let done = 0;
  for (const index of strays) {
    if (index < done) continue;
    const line = lineAround(code, index);
    done = line.end;
    const rest = bare.slice(line.start, line.end);
    if (!/^\s*[})]/.test(rest) && layoutOf(rest).faults === 0) lines.push(line);
  }
  return lines;
}

/** Where the first line after an opener starts that is not indented under it, if there is one. */
function endOfIndented(code: string, { index, indent }: Opener): number | undefined {
  const outdent = new RegExp(`\\n[ \\t]{0,${indent}}[^\\s{})]`, "g");
  outdent.lastIndex = index;
  return outdent.exec(code)?.index;
}
