import type { Node } from "web-tree-sitter";
import type { DefinitionNode } from "../../src/core/facts/definition-node.ts";
import { ancestorsOf } from "../../src/core/syntax/ancestors.ts";

/** What is assigned in these is not the script's own variable. */
const ownScopes = new Set(["function_definition", "subshell", "command_substitution", "process_substitution"]);

/** Decides what an assignment or a declaration makes, from its place and its flags. */
export function refine(definition: DefinitionNode): boolean {
  const { node } = definition;
  if (node.type === "function_definition") return true;
  if (node.type === "variable_assignment") return isStatement(node) && isTopLevel(node);
  const command = node.firstChild?.type;
  const flags = flagsOf(node);
  if (command === "export") {
    definition.type = "export";
    return !/[np]/.test(flags);
  }
  if (command === "readonly" || flags.includes("r")) definition.type = "constant";
  definition.exported = flags.includes("x");
  return !/[fFp]/.test(flags) && (command === "readonly" || flags.includes("g") || isTopLevel(node));
}

function isStatement({ parent }: Node): boolean {
  return parent?.type !== "declaration_command" && parent?.type !== "c_style_for_statement";
}

/** An assignment before a command is for that command alone, but the block after `time` runs in this shell. */
function isOwnScope(node: Node): boolean {
  return node.type === "command" ? !isTimedBlock(node) : ownScopes.has(node.type);
}

function isTimedBlock(command: Node): boolean {
  return command.childForFieldName("body") !== null && command.firstChild?.text === "time";
}

function isTopLevel(node: Node): boolean {
  for (const outer of ancestorsOf(node)) if (isOwnScope(outer)) return false;
  return true;
}

function flagsOf(declaration: Node): string {
  let flags = "";
  for (let word = declaration.firstNamedChild; word?.type === "word"; word = word.nextNamedSibling) {
    if (word.text.startsWith("-")) flags += word.text;
  }
  return flags;
}
