import type { Node } from "web-tree-sitter";
import type { Definition } from "../../src/core/segments/definition.ts";
import { isOverload } from "./overloads.ts";
import { codeChildren, cover, coverItem, setName, statementOf } from "./syntax.ts";
import { holderOfObject, targetOf } from "./targets.ts";
import { isDefinitionValue, refineValue } from "./values.ts";

const namespaces = new Set(["internal_module", "module", "ambient_declaration"]);

/** Completes what `segments.scm` matched in JavaScript, TypeScript or TSX. */
export function refine(definition: Definition, _captures: unknown, text: string): boolean {
  if (definition.type === "global") return refineVariable(definition, text);
  switch (definition.node.type) {
    case "arrow_function":
    case "function_expression":
    case "generator_function":
      return refineValue(definition, text);
    case "class":
      definition.extends = firstBase(definition.node);
      return refineValue(definition, text);
    case "method_definition":
    case "method_signature":
    case "abstract_method_signature":
      return refineMethod(definition);
    case "export_statement":
      return refineExportStatement(definition);
    case "export_specifier":
      return refineExportSpecifier(definition, text);
    case "assignment_expression":
      return refineAssignment(definition, text);
    default:
      return refineDeclaration(definition, text);
  }
}

function refineDeclaration(definition: Definition, text: string): boolean {
  const { node, type } = definition;
  const name = node.childForFieldName("name");
  if (name) setName(definition, name);
  const statement = statementOf(node);
  cover(definition, statement.node, text);
  definition.exported = statement.exported;
  if (type === "class" || type === "interface") definition.extends = firstBase(node);
  if (node.type !== "function_signature") return true;
  definition.header = { start: node.startIndex, end: definition.end };
  return !isOverload(statement.node, name?.text ?? "");
}

/** The first base of a class or an interface, without its type arguments. */
function firstBase(node: Node): string | undefined {
  const clause = node.namedChildren.find(({ type }) => type === "class_heritage" || type === "extends_type_clause");
  let base = clause && codeChildren(clause)[0];
  if (base?.type === "implements_clause") return undefined;
  if (base?.type === "extends_clause") base = codeChildren(base)[0];
  if (base?.type === "generic_type" || base?.type === "instantiation_expression") base = codeChildren(base)[0];
  return base?.text;
}

function refineMethod(definition: Definition): boolean {
  const { node } = definition;
  const name = node.childForFieldName("name");
  const holder = node.parent;
  // The members of a type literal only describe a value.
  if (!name || holder?.type === "object_type") return false;
  setName(definition, name);
  if (holder?.type === "object") Object.assign(definition, holderOfObject(holder));
  const inClass = holder?.type === "class_body";
  if (inClass && definition.name === "constructor") definition.type = "constructor";
  if (node.type === "method_definition") return true;
  definition.header = { start: node.startIndex, end: definition.end };
  return !(inClass && isOverload(node, name.text));
}

/** A name that a declarator binds, by itself or anywhere in a pattern. */
function refineVariable(definition: Definition, text: string): boolean {
  let declarator: Node | null = definition.node;
  while (declarator?.type.endsWith("_pattern")) declarator = declarator.parent;
  if (declarator?.type !== "variable_declarator") return false;
  if (declarator === definition.node && isDefinitionValue(declarator.childForFieldName("value"))) return false;
  const declaration = declarator.parent ?? declarator;
  const { node: statement, holder, exported } = statementOf(declaration);
  if (!holdsGlobals(holder)) return false;
  coverItem(definition, declarator, declaration, statement, text);
  if (!/^(?:let|var)$/.test(declaration.firstChild?.type ?? "")) definition.type = "constant";
  definition.exported = exported;
  definition.header = undefined;
  return true;
}

function holdsGlobals(holder: Node | null): boolean {
  if (holder?.type === "statement_block") return namespaces.has(holder.parent?.type ?? "");
  // Where a syntax error leaves no `program`, the root is the error.
  return holder?.type === "program" || (holder?.type === "ERROR" && !holder.parent);
}

/** `export *`, `export default a`, `export = a` and `export as namespace a`. */
function refineExportStatement(definition: Definition): boolean {
  const { node } = definition;
  const subject = codeChildren(node)[0];
  if (!subject || subject.type === "export_clause" || isDefinitionValue(subject)) return false;
  const name = subject.type === "namespace_export" ? subject.lastChild : subject;
  if (name && (name !== subject || name.type === "identifier")) setName(definition, name);
  else definition.name = node.childForFieldName("source") ? "*" : "default";
  return true;
}

function refineExportSpecifier(definition: Definition, text: string): boolean {
  const { node } = definition;
  const name = node.childForFieldName("alias") ?? node.childForFieldName("name");
  const clause = node.parent;
  if (!name || !clause?.parent) return false;
  setName(definition, name);
  coverItem(definition, node, clause, clause.parent, text);
  return true;
}

/** `exports.a = 1`, `module.exports = a` and `window.a = 1`, at the top level. */
function refineAssignment(definition: Definition, text: string): boolean {
  const { node } = definition;
  const target = targetOf(node);
  const value = node.childForFieldName("right");
  if ((target?.kind !== "export" && target?.kind !== "global") || isDefinitionValue(value)) return false;
  const name = target.name ?? (value?.type === "identifier" ? value : undefined);
  if (name) setName(definition, name);
  else definition.name = "default";
  definition.type = target.kind;
  cover(definition, node.parent ?? node, text);
  return true;
}
