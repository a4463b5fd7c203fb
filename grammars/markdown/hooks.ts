import type { Node, Tree } from "web-tree-sitter";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

function levelOf(heading: Node): number {
  const marker = heading.children.find(({ type }) => /^(?:atx|setext)_h\d/.test(type));
  return Number(marker?.type.replace(/\D/g, "") ?? 1);
}

/** Where each heading's section ends, by the heading's start. A heading in a quote or a list has none. */
function findSectionEnds({ rootNode }: Tree): Map<number, number> {
  const { text, startIndex: offset, endIndex } = rootNode;
  const ends = new Map<number, number>();
  const open: { start: number; level: number }[] = [];
  const close = (level: number, at: number): void => {
    let end = at;
    while (end > offset && text.charCodeAt(end - offset - 1) <= 32) end--;
    for (let last = open.at(-1); last && last.level >= level; last = open.at(-1)) {
      ends.set(last.start, end);
      open.pop();
    }
  };
  for (const heading of rootNode.descendantsOfType(["atx_heading", "setext_heading"])) {
    if (heading.startPosition.column > 0) continue;
    const level = levelOf(heading);
    close(level, heading.startIndex);
    open.push({ start: heading.startIndex, level });
  }
  close(0, endIndex);
  return ends;
}

/** The indentation, quote marks and list markers that start a line, where they are very many. */
const longLeadIn = /^(?:[ \t>]|(?:[-+*]|\d{1,9}[.)])(?=[ \t])){100,1000}/gm;
/** The scanner overruns its buffer at 255 open blocks, as in a line of `>` that serves as a ruler. */
const maxDepth = 240;

/** Makes text of what could open too many blocks. A list takes two columns or more, and a tab is up to four. */
function limitNesting(leadIn: string): string {
  let depth = 0;
  for (let index = 0; index < leadIn.length; index++) {
    depth += { ">": 1, "\t": 2 }[leadIn.charAt(index)] ?? 0.5;
    if (depth > maxDepth) return `${leadIn.slice(0, index)}x${leadIn.slice(index + 1)}`;
  }
  return leadIn;
}

const sectionEnds = new WeakMap<Tree, Map<number, number>>();

export const hooks: LanguageHooks = {
  prepare: (text) => text.replace(longLeadIn, limitNesting),
  // Any line may be a heading, if the next one underlines it.
  openEnded: /\S/g,
  refine(definition) {
    const { tree, startIndex } = definition.node;
    const ends = sectionEnds.get(tree) ?? findSectionEnds(tree);
    sectionEnds.set(tree, ends);
    definition.end = ends.get(startIndex) ?? definition.end;
    definition.name = definition.name.trim().replace(/ #+$/, "").trimEnd();
    return ends.has(startIndex);
  },
};
