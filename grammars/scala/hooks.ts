import type { Node } from "web-tree-sitter";
import { unquote } from "../../src/core/language/hook-kit/unquote.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

const markerAhead = /\s*(?:end\s|\/[/*])/y;

/** What an end marker says in place of a name that its definition lacks. */
const markerKeywords: Record<string, string> = { given_definition: "given", val_definition: "val" };

/** The last word of the `end name` line that closes a definition. In the tree, that line lies after it. */
function endMarker(node: Node, name: string): Node | undefined {
  let next = node.nextSibling;
  while (next?.isExtra) next = next.nextSibling;
  const word = next?.type === "end" ? next.nextSibling : null;
  return word && (word.text === name || word.text === markerKeywords[node.type]) ? word : undefined;
}

export const hooks: LanguageHooks = {
  /** The grammar wants a name before a self type. */
  *repair(text) {
    yield text.replace(/(\{\s{0,80})_(?= ?:)/g, "$1x");
  },
  refine(definition, _captures, text) {
    const { node, name } = definition;
    definition.name = unquote(name);
    definition.extends = node.childForFieldName("extend")?.childForFieldName("type")?.text;
    // To ask for a sibling takes as long as the parent has children, so the text is looked at first.
    markerAhead.lastIndex = definition.end;
    if (markerAhead.test(text)) definition.end = endMarker(node, name)?.endIndex ?? definition.end;
    return true;
  },
};
