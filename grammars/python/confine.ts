import type { Tree } from "web-tree-sitter";
import { isConfined, junk, toJunk } from "../../src/core/language/hook-kit/junk.ts";
import { type Overwrite, overwrite } from "../../src/core/language/hook-kit/overwrite.ts";
import { type LogicalLine, readLogicalLine } from "./logical-lines.ts";

/** Finding that a bracket never closes can take the rest of the text, so their number is limited. */
const maxBrokenLines = 20;
const nextCode = /^[ \t]*(?=[^\s#])/gm;
const header = /^(?:(?:async )?def +\w+|class +\w+|(?:if|elif|while|for|with|except|try|else|finally)\b)/;
const startsDefinition = /^(?:@|(?:async )?def |class )/;
const decorated = /(?:\s|#.*\n)*(?:@|(?:async|def|class)\b)/y;
const danglingEnd = /(?:[-+/%&|^@<>=~]|(?<!import )\*|[^\d.]\.|\b(?:and|or|not|in|is|as|if|else|lambda|await|import))$/;

/** Turns each half-typed line into junk, so that the indentation of the others still holds. */
export function confine(text: string, tree: Tree): string {
  if (isConfined(text, tree)) return text;
  const changes: Overwrite[] = [];
  let mayBeDocstring = text.split('"""').length % 2 === 0;
  nextCode.lastIndex = 0;
  for (let found = nextCode.exec(text); found && changes.length < maxBrokenLines; found = nextCode.exec(text)) {
    const indent = found[0].length;
    const start = found.index + indent;
    const line = readLogicalLine(text, start);
    const code = line ? text.slice(start, line.end) : "";
    const ranOn: boolean = mayBeDocstring && code.includes('"""') && /\n *(?:def|class) \w+[(:]/.test(code);
    if (line && !ranOn && !isUnfinished(text, line)) {
      nextCode.lastIndex = Math.max(line.end, start + 1);
      continue;
    }
    mayBeDocstring &&= !ranOn;
    const broken = text.slice(start, endByIndentation(text, start, indent));
    changes.push({ start, text: standIn(broken) });
    nextCode.lastIndex = start + broken.length;
  }
  return overwrite(text, changes);
}

function isUnfinished(text: string, { start, end, colon }: LogicalLine): boolean {
  const code = text.slice(start, end);
  if (code.startsWith("@")) {
    decorated.lastIndex = end;
    return !decorated.test(text);
  }
  return (colon < 0 && header.test(code)) || danglingEnd.test(code.slice(-10));
}

/** Where a statement that does not close would end: before a line that is not indented under it. */
function endByIndentation(text: string, start: number, indent: number): number {
  const physicalLine = /(\s*)(.*)/y;
  physicalLine.lastIndex = start;
  const first = physicalLine.exec(text)?.[2] ?? "";
  const isHeader = header.test(first);
  let end = start + first.length;
  for (let last = first; !(isHeader && last.trimEnd().endsWith(":")); ) {
    const [, space = "", code = ""] = physicalLine.exec(text) ?? [];
    const own = space.length - space.lastIndexOf("\n") - 1;
    const continues = own > indent || (own === indent && /^[)\]}]/.test(code));
    if (!code || !continues || startsDefinition.test(code) || (isHeader && header.test(code))) break;
    end = physicalLine.lastIndex;
    last = code;
  }
  return end;
}

/** Valid code of the same length, but for its junk. A header stays one, and a definition keeps its name. */
function standIn(broken: string): string {
  const start = header.exec(broken)?.[0];
  const isDefinition = startsDefinition.test(start ?? "");
  const [before, after] = start === undefined ? ["(", ")"] : [isDefinition ? `${start}(` : "if(", "):"];
  const room = broken.length - before.length - after.length;
  return room > 0 ? before + junk.repeat(room) + after : toJunk(broken);
}
