import { unquote } from "../../src/core/language/hook-kit/unquote.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

/** The address in `url("a.css")`, `url(a.css)` or `"a.css"`. */
function address(value: string): string {
  return unquote(value.replace(/^url\(([\s\S]*)\)$/i, "$1").trim());
}

export const hooks: LanguageHooks = {
  refine(definition, captures) {
    const { node, type } = definition;
    const block = captures.get("prelude_end");
    if (block) {
      // `@font-face` and `@layer base` keep their keyword, since the type does not tell it.
      const start = type === "rule" ? node.startIndex : (node.firstChild?.endIndex ?? node.startIndex);
      let name = "";
      for (let part = node.firstChild, end = start; part && part.id !== block.id; part = part.nextSibling) {
        if (part.startIndex < start || part.type === "comment") continue;
        name += (part.startIndex > end ? " " : "") + part.text;
        end = part.endIndex;
      }
      definition.name = name.trim();
    } else if (type === "import" || type === "namespace") {
      definition.name = address(definition.name);
    } else if (type === "keyframes") {
      definition.name = unquote(definition.name);
    }
    return true;
  },
};
