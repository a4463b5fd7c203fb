import type { LanguageHooks } from "../../src/core/language/manifest.ts";

export const hooks: LanguageHooks = {
  /** A pattern is named after the capture of the whole, else its first capture, else its node type. */
  refine(definition) {
    const { node } = definition;
    const capture = node.namedChildren.find(({ type }) => type === "capture") ?? node.descendantsOfType("capture")[0];
    definition.nameNode = capture ?? node.descendantsOfType(["identifier", "string"])[0];
    definition.name = definition.nameNode?.text ?? "_";
    return true;
  },
};
