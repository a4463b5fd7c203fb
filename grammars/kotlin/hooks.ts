import { skipAnnotations } from "../../src/core/language/hook-kit/skip-annotations.ts";
import { unquote } from "../../src/core/language/hook-kit/unquote.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

const bodies = new Set(["class_body", "enum_class_body", "function_body", "block"]);
const withSignature = new Set(["class", "interface", "enum", "object", "function", "constructor"]);

const misplacedAnnotation =
  /@\w+(?:\([^\n]{0,200}?\))?(?=(?: \/\/[^\n]{0,200})?\s{1,80}(?:\w{1,9} )?(?:[gs]et|for|while|do)\b)/g;

export const hooks: LanguageHooks = {
  /** The grammar rejects an annotation before a loop, or between a value and its accessor, and `String?::plus`. */
  *repair(text) {
    yield text.replace(misplacedAnnotation, (annotation) => " ".repeat(annotation.length)).replaceAll("?::", " ::");
  },
  refine(definition) {
    const { node, type } = definition;
    definition.name = unquote(definition.name);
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
