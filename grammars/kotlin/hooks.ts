import type { Node } from "web-tree-sitter";
import { skipAnnotations } from "../../src/core/language/hook-kit/skip-annotations.ts";
import { unquote } from "../../src/core/language/hook-kit/unquote.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { repair } from "./repair.ts";

const bodies = new Set(["class_body", "enum_class_body", "function_body", "block"]);
const withSignature = new Set(["class", "interface", "enum", "object", "function", "constructor"]);

/** The grammar may read the `@Throws(A::class)` before a definition as a statement: an annotated `(A::class)`. */
function isStrayAnnotation(node: Node): boolean {
  const last = node.type === "annotated_expression" ? node.lastChild : null;
  if (last?.type !== "parenthesized_expression") return last !== null && isStrayAnnotation(last);
  return last.previousSibling?.endIndex === last.startIndex;
}

export const hooks: LanguageHooks = {
  repair,
  refine(definition) {
    const { node, type } = definition;
    definition.name = unquote(definition.name);
    for (let before = node.previousSibling; before; before = before.previousSibling) {
      if (isStrayAnnotation(before)) definition.start = before.startIndex;
      else if (!before.isExtra) break;
    }
    if (!withSignature.has(type)) return true;
    const parts = node.namedChildren;
    const end = parts.find((part) => bodies.has(part.type))?.startIndex ?? definition.end;
    definition.header = { start: node.startIndex, end };
    skipAnnotations(definition);
    const base = parts.find((part) => part.type === "delegation_specifiers")?.firstNamedChild?.lastNamedChild;
    definition.extends = (base?.type === "user_type" ? base : base?.firstNamedChild)?.text;
    return true;
  },
};
