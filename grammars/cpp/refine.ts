import type { Node, Tree } from "web-tree-sitter";
import type { DefinitionNode } from "../../src/core/facts/definition-node.ts";
import { declaredBy } from "../c/declarator.ts";
import { refine as refineAsC } from "../c/refine.ts";

/** The namespaces met so far in each tree. In `a::f() {}`, any other `a` is taken for a class. */
const namespaces = new WeakMap<Tree, Set<string>>();

/** Adds to C's rules: bases, conversions, constructors, and members defined outside their class. */
export function refine(definition: DefinitionNode, captures: unknown, text: string): boolean {
  if (!refineAsC(definition, captures, text)) return false;
  const { node, name, type, owner } = definition;
  if (type === "namespace") namespaces.set(node.tree, (namespaces.get(node.tree) ?? new Set<string>()).add(name));
  if (type === "class" || type === "struct") definition.extends = firstBase(node)?.text;
  if (type !== "function" && type !== "function_prototype") return true;
  if (definition.nameNode?.type === "operator_cast") definition.name = conversionName(definition.nameNode, text);
  if (type === "function" && owner && !namespaces.get(node.tree)?.has(owner)) definition.type = "method";
  if (type === "function_prototype" && isVariable(node)) return false;
  if (/^(?:~|operator\b)/.test(name) || node.childForFieldName("type")) return true;
  // With no type, this is a constructor or a macro. Outside a function, a macro with a body stands for one.
  if (!owner && name !== classAround(node)) return type === "function" && node.parent?.type !== "compound_statement";
  if (type === "function") makeConstructor(definition);
  return true;
}

/** The grammar takes `Logger log(name, level);` for a prototype. Lone lower-case names are likelier to be values. */
function isVariable(declaration: Node): boolean {
  if (declaration.type !== "declaration" || declaration.childForFieldName("type")?.text === "void") return false;
  const parameters = declaration.childForFieldName("declarator")?.childForFieldName("parameters")?.namedChildren ?? [];
  const isValue = ({ text, firstChild }: Node): boolean =>
    firstChild?.type === "type_identifier" && /^[a-z]\w*$/.test(text) && !/_t$|_type$/.test(text);
  return parameters.length > 0 && parameters.every(isValue) && declaration.childForFieldName("type") !== null;
}

/** The grammar's node for `operator char *() const` holds the parameters too. */
function conversionName(cast: Node, text: string): string {
  const parameters = cast.descendantsOfType("parameter_list").at(-1);
  return text.slice(cast.startIndex, parameters?.startIndex ?? cast.endIndex).trimEnd();
}

function makeConstructor(definition: DefinitionNode): void {
  definition.type = "constructor";
  const end = definition.node.childForFieldName("declarator")?.endIndex ?? definition.end;
  definition.header = { start: definition.start, end };
}

function classAround(member: Node): string | undefined {
  let list = member.parent;
  for (let steps = 0; list && list.type !== "field_declaration_list"; list = list.parent) {
    if (++steps > 8 || list.type === "declaration_list") return undefined;
  }
  const name = list?.parent?.childForFieldName("name");
  return name ? declaredBy(name).name.text : undefined;
}

function firstBase(node: Node): Node | undefined {
  const bases = node.namedChildren.find(({ type }) => type === "base_class_clause");
  return bases?.namedChildren.find(({ type }) => /identifier$|^template_type$/.test(type));
}
