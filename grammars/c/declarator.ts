import type { Node } from "web-tree-sitter";

/** What a declarator such as `*(*Table::find(int key))[4]` declares. */
export interface Declared {
  name: Node;
  /** The innermost qualifier: `Table`. */
  scope: Node | undefined;
  /** Whether the declarator nearest to the name is a function's, and not a pointer's or an array's. */
  isFunction: boolean;
  /** The pointer declarator nearest to the name. */
  pointer: Node | undefined;
}

/** Walks from a declarator, or a qualified name, in to the bare name. */
export function declaredBy(declarator: Node): Declared {
  const declared: Declared = { name: declarator, scope: undefined, isFunction: false, pointer: undefined };
  for (let inner = stepIn(declared); inner; inner = stepIn(declared)) declared.name = inner;
  return declared;
}

function stepIn(declared: Declared): Node | null {
  const node = declared.name;
  const { type } = node;
  switch (type) {
    case "pointer_declarator":
    case "pointer_type_declarator":
    case "block_pointer_declarator":
      declared.pointer = node;
      declared.isFunction = false;
      return node.childForFieldName("declarator");
    case "function_declarator":
    case "array_declarator":
      declared.isFunction = type === "function_declarator";
      return node.childForFieldName("declarator");
    case "reference_declarator":
      declared.isFunction = false;
      return node.lastNamedChild;
    case "init_declarator":
      return node.childForFieldName("declarator");
    case "attributed_declarator":
      return node.firstNamedChild;
    case "parenthesized_declarator":
      return node.namedChildren.findLast(({ isExtra }) => !isExtra) ?? null;
    case "qualified_identifier":
      declared.scope = node.childForFieldName("scope") ?? declared.scope;
      return node.childForFieldName("name");
    case "nested_namespace_specifier":
      if (node.namedChildCount > 1) declared.scope = node.firstNamedChild ?? undefined;
      return node.lastNamedChild;
    case "dependent_name":
      return node.lastNamedChild;
    case "template_function":
    case "template_method":
    case "template_type":
      return node.childForFieldName("name");
    case "operator_cast":
      declared.isFunction = true;
      return null;
    default:
      return null;
  }
}
