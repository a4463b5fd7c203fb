import type { Node } from "web-tree-sitter";
import type { DefinitionNode } from "../../src/core/facts/definition-node.ts";
import { type Declared, declaredBy } from "./declarator.ts";
import { isInDisabledBranch } from "./disabled.ts";
import { readRest } from "./scanner/directives.ts";
import { macroMark } from "./scanner/edits.ts";

const statementKeywords = new Set(["if", "for", "while", "switch", "catch", "return"]);

/** Narrows a definition's name to the bare one, and decides its type from its declarator. */
export function refine(definition: DefinitionNode, _captures: unknown, text: string): boolean {
  const { node, nameNode, type } = definition;
  if (isInDisabledBranch(node, text)) return false;
  const isMacro = type === "macro" || type === "macro_function";
  // To the grammars, a `//` comment is part of the value.
  if (isMacro) definition.end = readRest(text, { nameEnd: definition.start, end: definition.end }).codeEnd;
  if (!nameNode || isMacro) return true;
  const declared = declaredBy(nameNode);
  const { name, scope, isFunction } = declared;
  if (type === "function" && !isFunction) return false;
  // A function has no initialiser, so this is a variable that a macro names.
  if (type === "constant" && isFunction && nameNode.childForFieldName("value")?.type === "initializer_list")
    return false;
  if (type === "constant" && !isFunction && !isConstant(node, declared, text)) return false;
  // `= default`, `= delete` and `= 0` are definitions to the grammar, but hold no code.
  if (
    isFunction &&
    (type === "constant" || (type === "function" && text[definition.end - 1] === ";" && !definition.header))
  ) {
    definition.type = "function_prototype";
    definition.header = { start: node.startIndex, end: definition.end };
  }
  definition.nameNode = name;
  definition.name = text.slice(name.startIndex, name.endIndex);
  // Recovery from an error can make a function of a statement.
  if (statementKeywords.has(definition.name)) return false;
  definition.owner = scope && declaredBy(scope).name.text;
  definition.start = startWithMacros(text, definition.start);
  if (definition.header) definition.header.start = definition.start;
  return true;
}

/** Where a definition starts, with the macros before it that `prepare` blanked. */
function startWithMacros(text: string, nodeStart: number): number {
  let start = nodeStart;
  for (let at = nodeStart - 1; text.charCodeAt(at) <= 32; at--) if (text[at] === macroMark) start = at;
  return start;
}

/** Whether the name itself is constant: `const char *p` is a variable, and `extern const int n` only a use. */
function isConstant(declaration: Node, { name, pointer }: Declared, text: string): boolean {
  if (name.type === "structured_binding_declarator") return false;
  const words = specifiersOf(declaration);
  if (words.includes("constexpr")) return true;
  if (words.includes("extern") && !/^[^;=]{0,200}=/.test(text.slice(name.endIndex, name.endIndex + 201))) return false;
  if (declaration.type === "field_declaration" && !words.includes("static")) return false;
  return (pointer ? specifiersOf(pointer) : words).includes("const");
}

function specifiersOf(node: Node): string[] {
  const words: string[] = [];
  for (let index = 0; index < 8; index++) {
    const child = node.namedChild(index);
    if (!child) break;
    if (child.type === "type_qualifier" || child.type === "storage_class_specifier") words.push(child.text);
  }
  return words;
}
