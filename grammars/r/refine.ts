import type { Node } from "web-tree-sitter";
import type { DefinitionNode } from "../../src/core/facts/definition-node.ts";
import { argumentsOf, calleeOf, callOf, firstString, unquoted } from "./calls.ts";

/** For each function that makes a class: its parameters for the name and for the base. */
const classMakers = new Map([
  ["setClass", { name: "Class", base: "contains" }],
  ["setClassUnion", { name: "name", base: "contains" }],
  ["setRefClass", { name: "Class", base: "contains" }],
  ["R6Class", { name: "classname", base: "inherit" }],
  ["new_class", { name: "name", base: "parent" }],
]);

/** R defines things by assignments and calls, so what one defines depends on its parts. */
export function refine(definition: DefinitionNode): boolean {
  const { node, type } = definition;
  if (node.type === "argument") return refineMember(definition);
  if (node.type === "call") return refineCall(definition, calleeOf(node) ?? "");
  return type === "function" ? refineAssignment(definition) : refineVariable(definition);
}

function setName(definition: DefinitionNode, nameNode: Node | null | undefined): boolean {
  if (nameNode?.type !== "identifier" && nameNode?.type !== "string") return false;
  definition.nameNode = nameNode;
  definition.name = unquoted(nameNode);
  return true;
}

function isAssignment(node: Node | null): node is Node & { type: "binary_operator" } {
  return (
    node?.type === "binary_operator" && ["<-", "<<-", "="].includes(node.childForFieldName("operator")?.type ?? "")
  );
}

/** Following a chain from each of its names is quadratic. */
const maxChain = 32;

/** The value at the end of `a <- b <- (value)`. */
function assignedValue(assignment: Node): Node | undefined {
  let value: Node | null = assignment;
  for (let step = 0; step < maxChain && isAssignment(value); step++) value = value.childForFieldName("rhs");
  return (value?.type === "parenthesized_expression" ? value.childForFieldName("body") : value) ?? undefined;
}

function refineAssignment(definition: DefinitionNode): boolean {
  const { node, nameNode: target, valueNode } = definition;
  if (!bind(definition, valueNode ?? assignedValue(node))) {
    definition.type = "global";
    return node.parent?.type === "program" && refineVariable(definition);
  }
  // In `(function(x) x) -> f` the name comes after the body, and the header cannot include it.
  if (definition.header && !valueNode) definition.header.start = node.startIndex;
  // The names of a chain share its lines, so that none is inside another.
  for (let outer = node.parent, step = 0; step < maxChain && isAssignment(outer); outer = outer.parent, step++) {
    definition.start = outer.startIndex;
  }
  if (target?.type !== "extract_operator") return setName(definition, target);
  definition.owner = target.childForFieldName("lhs")?.text;
  return setName(definition, target.childForFieldName("rhs"));
}

function refineVariable(definition: DefinitionNode): boolean {
  if (classMakers.has(calleeOf(definition.node.childForFieldName("rhs")) ?? "")) return false;
  if (!setName(definition, definition.nameNode)) return false;
  if (/^[._]*[A-Z][A-Z0-9._]*$/.test(definition.name)) definition.type = "constant";
  return true;
}

/** `name = function` is a method in a class's list of members, and in `Generator$methods(...)`. */
function refineMember(definition: DefinitionNode): boolean {
  setName(definition, definition.nameNode);
  let call = callOf(definition.node);
  if (calleeOf(call) === "list" || calleeOf(call) === "c") {
    call = callOf(call?.parent);
    if (calleeOf(call) === "R6Class" || calleeOf(call) === "setRefClass") return true;
  }
  definition.owner = receiverOf(call);
  return calleeOf(call) === "$methods";
}

function receiverOf(call: Node | undefined): string | undefined {
  const receiver = call?.childForFieldName("function")?.childForFieldName("lhs");
  return receiver?.type === "identifier" ? unquoted(receiver) : undefined;
}

function refineCall(definition: DefinitionNode, callee: string): boolean {
  const { node } = definition;
  const maker = classMakers.get(callee);
  if (maker) return refineClass(definition, maker);
  definition.type = "function";
  if (callee === "assign") {
    const values = argumentsOf(node, ["x", "value"]);
    return bind(definition, values.get("value")) && setLiteralName(definition, values.get("x"));
  }
  if (callee === "setGeneric") {
    const values = argumentsOf(node, ["name", "def"]);
    bind(definition, values.get("def"));
    return setLiteralName(definition, values.get("name"));
  }
  definition.type = "method";
  if (callee === "$set") {
    const values = argumentsOf(node, ["which", "name", "value"]);
    definition.owner = receiverOf(node);
    const isMember = ["public", "private", "active"].includes(firstString(values.get("which")) ?? "");
    return isMember && bind(definition, values.get("value")) && setLiteralName(definition, values.get("name"));
  }
  const values = argumentsOf(node, ["f", "signature", "definition"]);
  definition.owner = firstString(values.get("signature"));
  bind(definition, values.get("definition"));
  if (!setName(definition, values.get("f"))) return false;
  if (callee === "setReplaceMethod") definition.name += "<-";
  return true;
}

/** An identifier in this place is a variable that holds the name, not the name. */
function setLiteralName(definition: DefinitionNode, name: Node | undefined): boolean {
  return name?.type === "string" && setName(definition, name);
}

/** Makes a function that a call is given the definition's value. False if it is anything else. */
function bind(definition: DefinitionNode, value: Node | undefined): boolean {
  const parameters = value?.type === "function_definition" ? value.childForFieldName("parameters") : null;
  if (!value || !parameters) return false;
  definition.valueNode = value;
  definition.header = { start: value.startIndex, end: parameters.endIndex };
  return true;
}

/** A class has the name that its call states, or else that of the variable that it is assigned to. */
function refineClass(definition: DefinitionNode, parameters: { name: string; base: string }): boolean {
  const values = argumentsOf(definition.node, [parameters.name]);
  const base = values.get(parameters.base);
  const isReference = base?.type === "identifier" || base?.type === "namespace_operator";
  definition.extends = isReference ? base.text : firstString(base);
  const { parent } = definition.node;
  if (isAssignment(parent)) definition.start = parent.startIndex;
  const variable = isAssignment(parent) ? parent.childForFieldName("lhs") : undefined;
  return setLiteralName(definition, values.get(parameters.name)) || setName(definition, variable);
}
