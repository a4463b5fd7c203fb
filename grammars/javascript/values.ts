import type { Node } from "web-tree-sitter";
import type { DefinitionNode } from "../../src/core/facts/definition-node.ts";
import { codeChildren, cover, coverItem, functionValues, setName, statementOf, transparent } from "./syntax.ts";
import { holderOfObject, type Target, targetOf } from "./targets.ts";

/** The nodes that bind a value, with the field that holds the name. */
const binders = new Map([
  ["variable_declarator", "name"],
  ["pair", "key"],
  ["field_definition", "property"],
  ["public_field_definition", "name"],
]);

/** Whether a value is a function or a class, which then is the segment in place of what binds it. */
export function isDefinitionValue(value: Node | null | undefined): boolean {
  let inner = value;
  while (inner) {
    if (inner.type === "assignment_expression") inner = inner.childForFieldName("right");
    else if (transparent.has(inner.type)) inner = codeChildren(inner)[inner.type === "type_assertion" ? 1 : 0];
    else return functionValues.has(inner.type) || inner.type === "class";
  }
  return false;
}

/**
 * Names a function or class expression after what it is bound to, the leftmost name in `a = b = function () {}`.
 * One that is bound to nothing counts only if it has a name of its own.
 */
export function refineValue(definition: DefinitionNode, text: string): boolean {
  const { node } = definition;
  let target: Target | undefined;
  let assignment: Node | undefined;
  let holder = node.parent;
  for (; holder; holder = holder.parent) {
    if (holder.type === "assignment_expression") {
      const next = targetOf(holder);
      if (next) assignment = holder;
      if (next?.name) target = next;
      definition.exported ||= next?.kind === "export";
    } else if (!transparent.has(holder.type)) break;
  }
  if (node.type !== "class") definition.valueNode = node;
  const nameField = binders.get(holder?.type ?? "");
  const boundName = nameField ? holder?.childForFieldName(nameField) : undefined;
  if (holder && boundName && !boundName.type.endsWith("_pattern")) {
    setName(definition, boundName);
    if (holder.type === "variable_declarator") bindToVariable(definition, holder, text);
    else bindToMember(definition, holder, text);
    return true;
  }
  const isDefaultExport = holder?.type === "export_statement";
  definition.exported ||= isDefaultExport;
  const name = target?.name ?? node.childForFieldName("name");
  if (name) setName(definition, name);
  else if (definition.exported) definition.name = "default";
  else return false;
  if (target?.kind === "property") {
    definition.owner = target.owner;
    if (definition.type === "function") definition.type = "method";
  }
  if (assignment && definition.header) definition.header.start = assignment.startIndex;
  if (holder && isDefaultExport) cover(definition, holder, text);
  else if (assignment) cover(definition, holder?.type === "expression_statement" ? holder : assignment, text);
  return true;
}

function bindToVariable(definition: DefinitionNode, declarator: Node, text: string): void {
  const declaration = declarator.parent ?? declarator;
  const statement = statementOf(declaration);
  coverItem(definition, declarator, declaration, statement.node, text);
  definition.exported ||= statement.exported;
  if (definition.header) definition.header.start = Math.max(definition.start, declaration.startIndex);
}

function bindToMember(definition: DefinitionNode, member: Node, text: string): void {
  cover(definition, member, text);
  if (definition.type === "function") definition.type = "method";
  const afterDecorators = member.children.find((child) => child.type !== "decorator" && !child.isExtra);
  if (definition.header) definition.header.start = (afterDecorators ?? member).startIndex;
  if (member.type === "pair") Object.assign(definition, holderOfObject(member.parent));
}
