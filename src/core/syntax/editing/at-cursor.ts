import type { Node } from "web-tree-sitter";
import type { Span } from "../../text/blank.ts";
import type { ParsedSource } from "../parse.ts";

/** Clients read a chain of ranges recursively. */
const maxSelectionDepth = 100;
const maxNameLength = 200;
const wordCharacter = /[\p{L}\p{N}\p{M}_$]/u;

/** The smallest node at an index. A cursor that only touches a word's end belongs to that word. */
function nodeAt({ tree, text }: ParsedSource, index: number): Node {
  const { start, end } = wordAt(text, index);
  const at = start < end && index === end ? index - 1 : index;
  return tree.rootNode.descendantForIndex(at, Math.min(at + 1, text.length)) ?? tree.rootNode;
}

function wordAt(text: string, index: number): Span {
  // Half of a surrogate pair counts as a letter.
  const isPart = (char = " "): boolean => wordCharacter.test(char) || /[\ud800-\udfff]/.test(char);
  let [start, end] = [index, index];
  while (index - start < maxNameLength && isPart(text[start - 1])) start--;
  while (end - index < maxNameLength && isPart(text[end])) end++;
  return { start, end };
}

/** The ever larger spans around an index, up to the whole text. */
export function spansAround(parsed: ParsedSource, index: number): Span[] {
  const spans: Span[] = [];
  let node: Node | null = nodeAt(parsed, index);
  for (let depth = 0; node && depth < maxSelectionDepth; depth++, node = node.parent) {
    if (node.startIndex <= index && index <= node.endIndex) spans.push({ start: node.startIndex, end: node.endIndex });
  }
  spans.push({ start: 0, end: parsed.text.length });
  return spans.filter(({ start, end }, at) => start !== spans[at - 1]?.start || end !== spans[at - 1]?.end);
}

export interface Name extends Span {
  text: string;
}

/**
 * The names that the cursor may be on, best first. The grammar knows that `Get-Item` or `is.na` is one name; in a
 * comment or a macro's body there is only the plain word.
 */
export function namesAt(parsed: ParsedSource, index: number): Name[] {
  const node = nodeAt(parsed, index);
  const spans = [wordAt(parsed.text, index)];
  if (node.isNamed && node.endIndex - node.startIndex <= maxNameLength) {
    spans.unshift({ start: node.startIndex, end: node.endIndex });
  }
  const names = spans
    .map((span): Name => ({ ...span, text: parsed.text.slice(span.start, span.end) }))
    .filter(({ text }) => /^\S+$/.test(text));
  // A token that is one name, such as `Get-Item`, does not also refer to `Item`.
  const [token] = names;
  const whole = token && names.length > 1 && /^[\p{L}_-][\p{L}\p{N}_-]*$/u.test(token.text) ? [token] : names;
  const bare = whole.map((name) => ({ ...name, text: name.text.replace(/^[$@%&:]+/, "") }));
  return [...new Map([...whole, ...bare].map((name) => [name.text, name])).values()].filter(({ text }) => text !== "");
}
