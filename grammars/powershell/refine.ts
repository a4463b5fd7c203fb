import type { Node } from "web-tree-sitter";
import type { DefinitionNode } from "../../src/core/facts/definition-node.ts";
import { ancestorsOf } from "../../src/core/syntax/ancestors.ts";
import { argumentsOf, literalNames } from "./arguments.ts";
import { exportName, isExported } from "./exports.ts";

const scopePrefix = /^(?:global|script|local|private):/i;
const outerScope = /^\$\{?(?:global|script):/i;
const variableParameters = ["name", "value", "option", "scope", "description", "visibility", "erroraction"];

export function refine(definition: DefinitionNode, captures: ReadonlyMap<string, Node>, text: string): boolean {
  const { type, node } = definition;
  const target = captures.get("target");
  if (target) return refineAssignment(definition, target);
  if (type === "global") return refineVariableCommand(definition);
  if (type === "export") definition.name = exportName(node) ?? "";
  if (type === "property") definition.name = variableName(definition.name);
  if (type === "method" && definition.name.toLowerCase() === className(node)) definition.type = "constructor";
  const keyword = captures.get("keyword");
  if (keyword) spanDamaged(definition, keyword, text);
  if (type === "function") {
    definition.name = definition.name.replace(scopePrefix, "");
    definition.exported = isExported(definition.name, node.tree, text) && inScriptScope(node);
  }
  return true;
}

/** A function that did not parse runs from its keyword to the end of the error, or to the next such function. */
function spanDamaged(definition: DefinitionNode, keyword: Node, text: string): void {
  const start = keyword.startIndex;
  const errorEnd = keyword.parent?.endIndex ?? definition.end;
  const next = /\n(?:function|filter|workflow|class|enum)[ \t]|$/gi;
  next.lastIndex = start;
  const end = Math.min(errorEnd, next.exec(text)?.index ?? errorEnd);
  definition.header = { start, end: definition.end };
  definition.start = start;
  definition.end = start + text.slice(start, end).trimEnd().length;
}

function className(member: Node): string | undefined {
  let child = member.parent?.firstNamedChild;
  while (child && child.type !== "simple_name") child = child.nextNamedSibling;
  return child?.text.toLowerCase();
}

function variableName(variable: string): string {
  return (variable.startsWith("${") ? variable.slice(2, -1) : variable.slice(1)).replace(scopePrefix, "");
}

/** Whether a node is outside every function and script block. */
function inScriptScope(node: Node): boolean {
  for (const { type } of ancestorsOf(node)) if (type === "script_block") return false;
  return true;
}

/** `$name = ...`, with or without a type. Setting a member, an element, `$null` or `$env:name` defines nothing. */
function refineAssignment(definition: DefinitionNode, target: Node): boolean {
  if (target.nextNamedSibling?.text !== "=") return false;
  const item = definition.nameNode;
  // The comma was inside a lone target, which another pattern has matched.
  if (item?.startIndex === target.startIndex && item.endIndex === target.endIndex) return false;
  let variable: Node | null = item ?? target;
  while (variable && variable.type !== "variable") {
    const wraps: boolean = variable.childCount === 1 || variable.type === "cast_expression";
    variable = wraps ? variable.lastChild : null;
  }
  if (!variable) return false;
  const { statement, isTopLevel } = chainAround(definition.node);
  if (!isTopLevel && !outerScope.test(variable.text)) return false;
  // The names of a chain share its lines, so that none is inside another.
  definition.start = statement.startIndex;
  definition.name = variableName(variable.text);
  definition.nameNode = variable;
  if (/^[A-Z][A-Z0-9_]+$/.test(definition.name)) definition.type = "constant";
  return !/^null$|:/i.test(definition.name);
}

/** Following a chain from each of its names is quadratic. */
const maxDepth = 100;

/** The outermost assignment of `$a = $b = 1`, and whether it is a statement of the file itself. */
function chainAround(assignment: Node): { statement: Node; isTopLevel: boolean } {
  const path: Node[] = [];
  for (const outer of ancestorsOf(assignment)) {
    path.push(outer);
    if (path.length > maxDepth) return { statement: assignment, isTopLevel: false };
  }
  let depth = path.length;
  while (path[depth - 2]?.type === "assignment_expression") depth -= 2;
  // Above it are the program, its statement list and a pipeline.
  return { statement: path[depth] ?? assignment, isTopLevel: depth === 3 && path[0]?.type === "program" };
}

/** `New-Variable` or `Set-Variable` with a literal name. */
function refineVariableCommand(definition: DefinitionNode): boolean {
  const bind = (command: string): Map<string, Node> | undefined =>
    argumentsOf(definition.node, { command, parameters: variableParameters, positional: 2 });
  const bound = bind("new-variable") ?? bind("set-variable");
  const name = bound?.get("name");
  if (!bound || !name) return false;
  definition.name = literalNames(name)?.[0]?.replace(scopePrefix, "") ?? "";
  definition.nameNode = name;
  if (/constant|readonly/i.test(bound.get("option")?.text ?? "")) definition.type = "constant";
  return /global|script/i.test(bound.get("scope")?.text ?? "") || inScriptScope(definition.node);
}
