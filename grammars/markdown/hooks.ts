import type { Node, Tree } from "web-tree-sitter";
import type { LanguageHooks } from "../../src/core/language.ts";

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

const sectionEnds = new WeakMap<Tree, Map<number, number>>();

export const hooks: LanguageHooks = {
  // The scanner overruns its buffer at 255 nested quotes, as in a line of `>` that serves as a ruler.
  prepare: (text) => text.replace(/(?:> {0,4}){100}>/g, (quotes) => `${quotes.slice(0, -1)}x`),
  refine(definition) {
    const { tree, startIndex } = definition.node;
    const ends = sectionEnds.get(tree) ?? findSectionEnds(tree);
    sectionEnds.set(tree, ends);
    definition.end = ends.get(startIndex) ?? definition.end;
    definition.name = definition.name.trim().replace(/ #+$/, "").trimEnd();
    return ends.has(startIndex);
  },
};
