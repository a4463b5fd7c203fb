// The tree without what only the grammar needs: a wrapper for each level of precedence, lists, and separators.
import { CodeNode } from "../../../src/core/search/pattern/code-tree.ts";

/** Their children count as their parent's. */
const lists = new Set([
  "argument_expression_list",
  "attribute_arguments",
  "attribute_list",
  "catch_clauses",
  "class_method_parameter_list",
  "command_elements",
  "elseif_clauses",
  "hash_literal_body",
  "named_block_list",
  "parameter_list",
  "script_block",
  "script_block_body",
  "statement_list",
  "switch_clauses",
]);

const separators = new Set([",", ";", "|", "end of statement", "empty_statement"]);

export const quotedTypes = ["expandable_string_literal", "verbatim_string_characters"];

/** The type of a string's own characters, and that of its quotes. */
export const stringText = "(text)";
export const quote = "(quote)";

export function coreOf(outer: CodeNode): CodeNode {
  let node = outer;
  while (node.type !== "command" && node.type !== "command_name") {
    const [first, ...rest] = node.children;
    if (!first?.isNamed || first.start !== node.start || rest.some((child) => !isSeparator(child))) break;
    if (node.tree.parsed.text.slice(first.end, rest[0]?.start ?? node.end).trim() !== "") break;
    node = first;
  }
  return node;
}

export function partsOf(node: CodeNode): readonly CodeNode[] {
  if (node.parts) return node.parts;
  const isQuoted = quotedTypes.includes(node.type) || node.type === "expandable_here_string_literal";
  const [only] = node.children;
  const isOneToken =
    node.type === "command_name" ||
    node.type === "type_name" ||
    (only !== undefined && !only.isNamed && only.start === node.start && only.end === node.end);
  node.parts = isQuoted ? partsOfString(node) : isOneToken ? [] : flattened(node);
  return node.parts;
}

function flattened(node: CodeNode): CodeNode[] {
  return node.children.flatMap((child) => {
    if (lists.has(child.type)) return flattened(child);
    return isSeparator(child) ? [] : [coreOf(child)];
  });
}

/** The colon of `-Name:value` is kept, since it binds the value. */
function isSeparator(node: CodeNode): boolean {
  return node.type === "command_argument_sep" ? !node.text.includes(":") : separators.has(node.type);
}

function partsOfString(node: CodeNode): CodeNode[] {
  const piece = (type: string, start: number, end: number): CodeNode[] =>
    end > start ? [new CodeNode(node.tree, type, start, end)] : [];
  const parts = piece(quote, node.start, node.start + 1);
  let done = node.start + 1;
  for (const child of node.children.filter(({ isNamed }) => isNamed)) {
    parts.push(...piece(stringText, done, child.start), child);
    done = child.end;
  }
  return [...parts, ...piece(stringText, done, node.end - 1), ...piece(quote, node.end - 1, node.end)];
}
