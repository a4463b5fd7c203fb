import type { Node } from "web-tree-sitter";
import type { DefinitionNode } from "../../src/core/facts/definition-node.ts";
import { ancestorsOf } from "../../src/core/syntax/ancestors.ts";
import { isOverload } from "./overloads.ts";
import { codeChildren, cover, coverItem, setName, statementOf } from "./syntax.ts";
import { assignmentsOf, holderOfObject, targetOf } from "./targets.ts";
import { isDefinitionValue, refineValue } from "./values.ts";

const namespaces = new Set(["internal_module", "module", "ambient_declaration"]);

/** What may lie between a file's root and a `var` of the file, or of a namespace in it. */
const outsideFunctions = /^(?:\w+_(?:statement|clause)|statement_block|switch_\w+)$/;
const maxNesting = 200;

/** Completes what `segments.scm` matched in JavaScript, TypeScript or TSX. */
export function refine(definition: DefinitionNode, _captures: unknown, text: string): boolean {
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
    case "import_alias":
      return refineAlias(definition, text);
    default:
      return definition.type === "export" ? refineExportedProperty(definition) : refineDeclaration(definition, text);
  }
}

function refineDeclaration(definition: DefinitionNode, text: string): boolean {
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

function refineMethod(definition: DefinitionNode): boolean {
  const { node } = definition;
  const name = node.childForFieldName("name");
  const holder = node.parent;
  // The members of a type literal only describe a value.
  if (!name || holder?.type === "object_type") return false;
  // No statement starts with an object. This is a block with a call, and another block on the next line.
  if (holder?.type === "object" && holder.parent?.type === "expression_statement") return false;
  setName(definition, name);
  if (holder?.type === "object") Object.assign(definition, holderOfObject(holder));
  const inClass = holder?.type === "class_body";
  if (inClass && definition.name === "constructor") definition.type = "constructor";
  if (node.type === "method_definition") return true;
  definition.header = { start: node.startIndex, end: definition.end };
  return !(inClass && isOverload(node, name.text));
}

/** A name that a declarator binds, by itself or anywhere in a pattern. */
function refineVariable(definition: DefinitionNode, text: string): boolean {
  let declarator: Node | null = definition.node;
  while (declarator?.type.endsWith("_pattern")) declarator = declarator.parent;
  if (declarator?.type !== "variable_declarator") return false;
  if (declarator === definition.node && isDefinitionValue(declarator.childForFieldName("value"))) return false;
  const declaration = declarator.parent ?? declarator;
  const { node: statement, holder, exported } = statementOf(declaration);
  if (!holdsGlobals(holder) && !isHoisted(declaration, holder)) return false;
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

/** A `var` in a top-level block is a global too. A loop's counter is left out. */
function isHoisted(declaration: Node, holder: Node | null): boolean {
  if (declaration.type !== "variable_declaration") return false;
  if (holder?.type === "for_statement" && holder.childForFieldName("body")?.id !== declaration.id) return false;
  let depth = 0;
  for (const { type } of ancestorsOf(declaration)) {
    const isRoot = depth++ === 0;
    if (depth > maxNesting || !(isRoot || outsideFunctions.test(type) || namespaces.has(type))) return false;
  }
  return true;
}

/** `export import A = B.C`. */
function refineAlias(definition: DefinitionNode, text: string): boolean {
  const { node: statement, exported } = statementOf(definition.node);
  const name = codeChildren(definition.node)[0];
  if (!name || !exported) return false;
  setName(definition, name);
  cover(definition, statement, text);
  return true;
}

/** A property of the object in a top-level `module.exports = {...}`. A function or a class is a segment itself. */
function refineExportedProperty(definition: DefinitionNode): boolean {
  const { node } = definition;
  const name = node.type === "shorthand_property_identifier" ? node : node.childForFieldName("key");
  if (!name || name.type === "computed_property_name" || isDefinitionValue(node.childForFieldName("value")))
    return false;
  const object = node.parent;
  const statement = assignmentsOf(object).at(-1)?.parent;
  if (statement?.type !== "expression_statement" || statement.parent?.type !== "program") return false;
  setName(definition, name);
  definition.header = undefined;
  return holderOfObject(object).exported;
}

/** `export *`, `export default a`, `export = a`, `export import a = require("a")` and `export as namespace a`. */
function refineExportStatement(definition: DefinitionNode): boolean {
  const { node } = definition;
  const subject = codeChildren(node)[0];
  if (!subject || subject.type === "export_clause" || isDefinitionValue(subject)) return false;
  let name: Node | null = subject;
  if (subject.type === "namespace_export") name = subject.lastChild;
  if (subject.type === "import_require_clause") name = subject.firstChild;
  if (name && (name !== subject || name.type === "identifier")) setName(definition, name);
  else definition.name = node.childForFieldName("source") ? "*" : "default";
  return true;
}

function refineExportSpecifier(definition: DefinitionNode, text: string): boolean {
  const { node } = definition;
  const name = node.childForFieldName("alias") ?? node.childForFieldName("name");
  const clause = node.parent;
  if (!name || !clause?.parent) return false;
  setName(definition, name);
  coverItem(definition, node, clause, clause.parent, text);
  return true;
}

/** `exports.a = 1`, `module.exports = a` and `window.a = 1`, at the top level. */
function refineAssignment(definition: DefinitionNode, text: string): boolean {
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
