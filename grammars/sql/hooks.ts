import type { LanguageHooks } from "../../src/core/language.ts";
import { unquote } from "../unquote.ts";

export const hooks: LanguageHooks = {
  refine(definition, captures) {
    if (captures.has("reference")) {
      // Later references are to what the statement uses.
      const reference = definition.node.namedChildren.find(({ type }) => type === "object_reference");
      definition.nameNode = reference?.childForFieldName("name") ?? undefined;
      definition.owner = reference?.childForFieldName("schema")?.text;
    }
    definition.name = unquote(definition.nameNode?.text ?? "");
    definition.owner &&= unquote(definition.owner);
    return true;
  },
};
