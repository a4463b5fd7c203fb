// For `confine` hooks, which overwrite broken code with a character that is no token. The parser skips it, reports
// it, and goes on as if nothing were there.
import type { Tree } from "web-tree-sitter";
import { faultsOf } from "../../syntax/faults.ts";
import { blank } from "../../text/blank.ts";

export const junk = "\u0001";

/** The text with junk for its first line, and blanks for the rest. */
export function toJunk(text: string): string {
  const [, indentation = "", line = ""] = /^(\s*)(.*)/.exec(text) ?? [];
  const rest = { start: indentation.length + line.length, end: text.length };
  return blank(indentation + junk.repeat(line.length) + text.slice(rest.start), [rest]);
}

/** Whether the parser has kept a text's one fault to its line by itself. Its own diagnostic then says more. */
export function isConfined(text: string, tree: Tree): boolean {
  const [fault, second] = faultsOf(tree);
  if (!fault || second) return !fault;
  // A brace is only missed at the end, after everything in between was read as its contents.
  return fault.isMissing ? fault.type !== "}" : !text.slice(fault.startIndex, fault.endIndex).includes("\n");
}
