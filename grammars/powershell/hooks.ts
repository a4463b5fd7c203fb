import type { LanguageHooks } from "../../src/core/language.ts";

export const hooks: LanguageHooks = {
  refine(definition) {
    const { type, node } = definition;
    if (type === "constant") {
      if (!/-Option\s+(Constant|ReadOnly)/i.test(node.text)) return false;
      definition.name = /-Name\s+(\w+)/i.exec(node.text)?.[1] ?? "";
    }
    definition.name = definition.name.replace(/^\$?((global|script|local|private):)?/i, "");
    const className = type === "method" ? node.parent?.firstNamedChild?.text : undefined;
    if (className?.toLowerCase() === definition.name.toLowerCase()) definition.type = "constructor";
    return true;
  },
};
