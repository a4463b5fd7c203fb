import type { Tree } from "web-tree-sitter";
import type { RuleError } from "../../src/core/syntax/rule-errors.ts";
import { logicalLines } from "./logical-lines.ts";

const lineStarters = /_statement$|_definition$|^decorator$|^(?:elif|else|except|finally|case)_clause$/;

/**
 * The grammar passes over a line end where no statement can end, and takes any indentation and an empty block.
 * This holds its tree against the lines as Python reads them.
 */
export function* findErrors(text: string, tree: Tree): Iterable<RuleError> {
  const lines = logicalLines(text) ?? [];
  const types = tree.language.types.filter((type) => lineStarters.test(type));
  const starts = new Set(tree.rootNode.descendantsOfType(types).map((node) => node.startIndex));
  const indents = [0];
  let isBlockDue = false;
  for (const [index, { start, end, indent }] of lines.entries()) {
    const [previous, next] = [lines[index - 1], lines[index + 1]];
    const innermost = indents.at(-1) ?? 0;
    while (indent < (indents.at(-1) ?? 0)) indents.pop();
    const isNewLevel = indent > (indents.at(-1) ?? 0);
    if (isNewLevel) indents.push(indent);
    if (previous && !starts.has(start)) {
      const isInvisible = /[\u200b\u2060\ufeff]/.test(text.charAt(start));
      if (isInvisible) yield { start, end: start + 1, message: "The line starts with an invisible character" };
      else if (!isBlockDue) yield { start: previous.end - 1, end: previous.end, message: "The line ends too early" };
      else yield { start: previous.start, end: previous.end, message: "No block can start here" };
    } else if (isNewLevel && indent < innermost) yield { start, end, message: "The indent matches no outer block" };
    else if (isNewLevel && !isBlockDue) yield { start, end, message: "Unexpected indent" };
    isBlockDue = text[end - 1] === ":";
    if (isBlockDue && (next?.indent ?? 0) <= indent)
      yield { start: end - 1, end, message: "Missing an indented block" };
  }
}
