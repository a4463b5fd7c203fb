// The file that an expression names, as far as its text tells.
import type { Node } from "web-tree-sitter";
import { assignedValue } from "./assigned.ts";

/** The ways in which a script asks for its own folder. */
const ownFolder =
  /^(?:\$\{?(?:script:)?PSScriptRoot\}?|Split-Path\s+(?:-Pa\w+\s+)*\$(?:(?:script:)?MyInvocation\.MyCommand\.(?:Path|Definition)|PSCommandPath)(?:\s+-Parent)?)$/i;

const maxDepth = 40;

/** How many characters of variables' values one path may look at. */
const maxAssigned = 1000;

/**
 * A path from the script's folder, with `*` for each part that only running it would tell.
 *
 * ```ts
 * scriptPath(node); // (Join-Path $PSScriptRoot "lib\$name.ps1") gives "./lib/*.ps1"
 * ```
 */
export function scriptPath(node: Node): string {
  return evaluate(node, 0, { left: maxAssigned }).replaceAll("\\", "/");
}

function evaluate(node: Node, depth: number, allowance: { left: number }): string {
  let inner = node;
  while (isWrapper(inner)) inner = inner.firstNamedChild as Node;
  const { type, text } = inner;
  if (ownFolder.test(text)) return ".";
  if (depth > maxDepth) return "*";
  const evaluateAll = (parts: Node[]): string[] => parts.map((part) => evaluate(part, depth + 1, allowance));
  const value = type === "variable" ? assignedValue(inner) : undefined;
  if (value) {
    allowance.left -= value.endIndex - value.startIndex;
    return allowance.left < 0 ? "*" : evaluate(value, depth + 1, allowance);
  }
  if (type === "command") return evaluateCommand(inner, evaluateAll);
  if (type === "verbatim_string_characters") return text.slice(1, -1);
  if (type === "additive_expression") return evaluateAll(inner.namedChildren).join("");
  if (type === "invokation_expression" && /^\[(?:System\.)?IO\.Path\]::Combine/i.test(text)) {
    return evaluateAll(inner.lastNamedChild?.firstNamedChild?.namedChildren ?? []).join("/");
  }
  if (!/^(?:expandable_string_literal|path_command_name|generic_token|command_name)$/.test(type)) return "*";
  let path = "";
  let done = inner.startIndex;
  for (const part of inner.namedChildren.filter((child) => child.type !== "path_command_name_token")) {
    path += text.slice(done - inner.startIndex, part.startIndex - inner.startIndex) + evaluateAll([part])[0];
    done = part.endIndex;
  }
  path += text.slice(done - inner.startIndex);
  return path.replace(/^"|"$/g, "").replace(/\$\{?\w+\}?/g, (variable) => (ownFolder.test(variable) ? "." : "*"));
}

function isWrapper({ type, namedChildCount }: Node): boolean {
  return (
    namedChildCount === 1 &&
    !/^(?:command|generic_token|expandable_string_literal|expression_with_unary_operator)$/.test(type)
  );
}

function evaluateCommand(command: Node, evaluateAll: (parts: Node[]) => string[]): string {
  const name = command.childForFieldName("command_name")?.text.toLowerCase();
  const elements = command.childForFieldName("command_elements")?.namedChildren ?? [];
  const values = (): string[] => evaluateAll(elements.filter(({ type }) => !type.startsWith("command_")));
  if (name === "join-path") return values().join("/");
  if (name === "split-path" && !/-Leaf/i.test(command.text)) return `${values()[0] ?? "*"}/..`;
  return ((name === "resolve-path" || name === "convert-path") && values()[0]) || "*";
}
