import type { Abridged, KnownDefinition } from "../../src/core/facts/abridged.ts";
import type { Cut } from "../../src/core/facts/shorten.ts";
import { type LogicalLine, logicalLines } from "./logical-lines.ts";

/** A block that is still open: the module, or the lines under a header. */
interface Block {
  header: LogicalLine | undefined;
  indent: number;
  /** Inside a function or a class, where an assignment is no segment. */
  local: boolean;
}

const definition = /(?:async[ \t]+)?def[ \t]+[^\s([\\]+|class[ \t]+/y;
const oddDefinition = /(?:async[\s\\]+)?(?:def|class)\b/y;
const plainFunction = /(?:async )?def (?=\w+\()/y;
const compound = /(?:if|elif|else|while|for|try|except|finally|with|async|case)\b/y;
const maxHeaderLength = 2000;

function endOfMatch(pattern: RegExp, text: string, at: number): number | undefined {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : undefined;
}

/**
 * Leaves a skeleton: the headers of classes and of functions that are not plain, the targets of the module's
 * assignments, and `if 0:` for any other block around a definition.
 */
export function abridge(text: string): Abridged | undefined {
  const lines = logicalLines(text);
  if (!lines || !markKeptLines(text, lines)) return undefined;
  const known = takePlainFunctions(text, lines);
  const cuts: Cut[] = [];
  let done = 0;
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as LogicalLine;
    const first = index;
    if (!line.cuts) while (continuesRun(line, lines[index + 1])) index++;
    const end = (lines[index] as LogicalLine).end;
    const followsHeader = (lines[first - 1]?.indent ?? 0) < line.indent;
    if (!line.cuts && followsHeader && (lines[index + 1]?.indent ?? 0) < line.indent) {
      // On the header's own line, the parser has no indentation to track.
      cuts.push({ start: done, end, replacement: "pass" });
    } else {
      // Before a line are only comments and blank lines.
      const gap = { start: done, end: text.lastIndexOf("\n", line.start) + 1 };
      if (gap.end > done + 2) cuts.push({ ...gap, replacement: "\n", comments: followsHeader ? [gap] : undefined });
      cuts.push(...(line.cuts ?? [{ start: line.start, end, replacement: "pass" }]));
    }
    done = end;
  }
  if (done < text.length) cuts.push({ start: done, end: text.length, replacement: "\n" });
  return { prepared: text, cuts, known };
}

/** The functions that hold no definition, and no comment in their header. Their lines are no longer kept. */
function takePlainFunctions(text: string, lines: readonly LogicalLine[]): KnownDefinition[] {
  const known: KnownDefinition[] = [];
  const around: LogicalLine[] = [];
  for (let index = 0; index < lines.length; index++) {
    const line = lines[index] as LogicalLine;
    if (!line.cuts) continue;
    while ((around.at(-1)?.indent ?? -1) >= line.indent) around.pop();
    if (!endOfMatch(oddDefinition, text, line.start)) continue;
    const type = text[around.at(-1)?.start ?? -1] === "c" ? "method" : "function";
    around.push(line);
    let [first, last] = [index, index];
    while (text[lines[first - 1]?.start ?? -1] === "@" && lines[first - 1]?.indent === line.indent) first--;
    while ((lines[last + 1]?.indent ?? 0) > line.indent && !lines[last + 1]?.cuts) last++;
    const nameStart = endOfMatch(plainFunction, text, line.start);
    const holdsNoOther = last > index && (lines[last + 1]?.indent ?? 0) <= line.indent;
    if (!nameStart || !holdsNoOther || line.comments || line.end - line.start > maxHeaderLength) continue;
    const nameSpan = { start: nameStart, end: text.indexOf("(", nameStart) };
    const [{ start }, { end }] = [lines[first] as LogicalLine, lines[last] as LogicalLine];
    known.push({ type, start, end, nameSpan, headerStart: line.start, headerEnd: line.end });
    for (let taken = first; taken <= index; taken++) (lines[taken] as LogicalLine).cuts = undefined;
    index = last;
  }
  return known;
}

/** A run of lines that are not kept becomes one statement, which ends where they do, and so does its block. */
function continuesRun(first: LogicalLine, next: LogicalLine | undefined): boolean {
  return next !== undefined && !next.cuts && next.indent >= first.indent;
}

/** Gives `cuts` to each line that must stay. False if the indentation is wrong. */
function markKeptLines(text: string, lines: readonly LogicalLine[]): boolean {
  const blocks: Block[] = [];
  let block: Block = { header: undefined, indent: 0, local: false };
  let opening: Block | undefined;
  for (const line of lines) {
    if (opening) {
      if (line.indent <= block.indent) return false;
      blocks.push(block);
      block = opening;
      block.indent = line.indent;
    }
    while (line.indent < block.indent) block = blocks.pop() as Block;
    if (line.indent !== block.indent) return false;

    const isDefinition = "acd".includes(text.charAt(line.start)) && endOfMatch(oddDefinition, text, line.start);
    const isHeader = text.charAt(line.end - 1) === ":";
    opening = isHeader ? { header: line, indent: 0, local: block.local || Boolean(isDefinition) } : undefined;
    if (isDefinition) line.cuts = cutsInDefinition(text, line, isHeader);
    else if (text.charAt(line.start) === "@") line.cuts = [{ start: line.start + 1, end: line.end, replacement: "_" }];
    else if (!block.local && !isHeader) line.cuts = cutsInGlobal(text, line, block);
    for (let depth = blocks.length, outer = block; line.cuts && outer.header && !outer.header.cuts; ) {
      outer.header.cuts = [{ start: outer.header.start, end: outer.header.end, replacement: "if 0:" }];
      outer = blocks[--depth] as Block;
    }
  }
  return !opening;
}

/** A function loses its parameters; a class keeps its bases. */
function cutsInDefinition(text: string, line: LogicalLine, isHeader: boolean): Cut[] {
  const nameEnd = endOfMatch(definition, text, line.start);
  if (nameEnd === undefined || line.colon < nameEnd || text.charAt(line.start) === "c") return [];
  if (!isHeader && text.slice(nameEnd, line.colon).includes("lambda")) return [];
  const end = isHeader ? line.end - 1 : line.colon;
  return [{ start: nameEnd, end, replacement: "()", comments: line.comments?.filter(({ start }) => start < end) }];
}

/** An assignment loses its value. Nothing for a line that assigns to no name. */
function cutsInGlobal(text: string, line: LogicalLine, block: Block): Cut[] | undefined {
  if (line.equals < 0 && line.colon < 0) return undefined;
  const inMatch = block.header !== undefined && text.startsWith("match", block.header.start);
  const isCompound = endOfMatch(compound, text, line.start) && (inMatch || !text.startsWith("case", line.start));
  // A lambda has a colon, and may have an `=`, of its own.
  const isOwn = (mark: number): boolean => mark >= 0 && !text.slice(line.start, mark).includes("lambda");
  if (isCompound) return isOwn(line.colon) ? [{ start: line.start, end: line.colon, replacement: "if 0" }] : [];
  if (line.hasSemicolon || !isOwn(line.equals)) return [];
  return [{ start: line.equals + 1, end: line.end, replacement: "0" }];
}
