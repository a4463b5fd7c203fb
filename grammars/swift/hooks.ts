import { skipAnnotations } from "../../src/core/language/hook-kit/skip-annotations.ts";
import { unquote } from "../../src/core/language/hook-kit/unquote.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

export const hooks: LanguageHooks = {
  /** The grammar rejects a `$` inside a name. */
  *repair(text) {
    yield text.replace(/(?<=\w)\$/g, "_");
  },
  refine(definition, captures) {
    const { node } = definition;
    if (captures.has("first_name")) definition.nameNode = node.childForFieldName("name") ?? undefined;
    definition.name = unquote(definition.nameNode?.text ?? "");
    definition.extends = node.namedChildren.find(({ type }) => type === "inheritance_specifier")?.text;
    skipAnnotations(definition);
    return true;
  },
};
