import type { Node } from "web-tree-sitter";
import type { Piece } from "../../src/core/embedded/piece.ts";
import {
  attributeValue,
  contexts,
  refine,
  scriptsAndStyles,
  spanOf,
  withoutEntities,
} from "../../src/core/language/hook-kit/markup.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

/** What a server fills in, with Jinja, Liquid, Handlebars, ERB, JSP, PHP, Razor and the like, and XHTML's CDATA. */
const placeholder = /\{[{%#]|<[%?#]|[$#]\{|<!\[CDATA\[|<!--#|@[A-Za-z({]|%\w+%|\[\[\$/;

function eventHandlers(root: Node): Piece[] {
  return root.descendantsOfType("attribute").flatMap((attribute) => {
    const code = /^on[a-z]{3,}$/i.test(attribute.firstChild?.text ?? "") ? attributeValue(attribute) : undefined;
    return code
      ? { ...spanOf(code), language: "javascript", context: contexts.statements, masked: withoutEntities(code.text) }
      : [];
  });
}

export const hooks: LanguageHooks = {
  refine,
  embedded({ tree: { rootNode }, text }) {
    const pieces = [...scriptsAndStyles(rootNode, () => "javascript"), ...eventHandlers(rootNode)];
    // A page's own attribute may be named like a handler.
    const mayBeTemplate = ({ start, end, context, isStyle = false }: Piece): boolean =>
      context !== undefined || isStyle || placeholder.test(text.slice(start, end));
    return { pieces: pieces.map((piece) => ({ ...piece, mayBeTemplate: mayBeTemplate(piece) })) };
  },
};
