import type { Node } from "web-tree-sitter";
import type { Definition } from "../../src/core/segments/definition.ts";
import { type Declared, declaredBy } from "./declarator.ts";

/** Narrows a definition's name to the bare one, and decides its type from its declarator. */
export function refine(definition: Definition): boolean {
  const { node, nameNode, type } = definition;
  if (!nameNode || type.startsWith("macro")) return true;
  const declared = declaredBy(nameNode);
  const isFunction = declared.derivation?.type === "function_declarator" || declared.name.type === "operator_cast";
  if (type === "function" && !isFunction) return false;
  if (type === "constant" && !isFunction && !isConstant(node, declared)) return false;
  if (isFunction && (type === "constant" || (type === "function" && !hasBody(node)))) {
    definition.type = "function_prototype";
    definition.header = { start: node.startIndex, end: node.endIndex };
  }
  definition.nameNode = declared.name;
  definition.name = declared.name.text;
  definition.owner = declared.scope && declaredBy(declared.scope).name.text;
  return true;
}

/** `= default`, `= delete` and `= 0` are definitions to the grammar, but hold no code. */
function hasBody(definition: Node): boolean {
  return !definition.lastChild?.type.endsWith("_clause");
}

/** Whether the name itself is constant: `const char *p` is a variable, and `extern const int n` only a use. */
function isConstant(declaration: Node, { pointer }: Declared): boolean {
  const words = specifiersOf(declaration);
  if (words.includes("constexpr")) return true;
  if (words.includes("extern") && !declaration.text.includes("=")) return false;
  if (declaration.type === "field_declaration" && !words.includes("static")) return false;
  return (pointer ? specifiersOf(pointer) : words).includes("const");
}

function specifiersOf(node: Node): string[] {
  const words: string[] = [];
  for (let child = node.firstNamedChild; child && !child.type.endsWith("declarator"); child = child.nextNamedSibling) {
    if (child.type === "type_qualifier" || child.type === "storage_class_specifier") words.push(child.text);
  }
  return words;
}
