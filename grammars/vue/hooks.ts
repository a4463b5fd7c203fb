import type { Node } from "web-tree-sitter";
import type { Piece } from "../../src/core/embedded/piece.ts";
import {
  attributeOf,
  attributeValue,
  componentNames,
  contexts,
  outermost,
  refine,
  scriptsAndStyles,
  spanOf,
  withoutEntities,
} from "../../src/core/language/hook-kit/markup.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import type { Span } from "../../src/core/text/blank.ts";

const languages = new Map([
  ["", "javascript"],
  ["js", "javascript"],
  ["jsx", "javascript"],
  ["ts", "typescript"],
  ["typescript", "typescript"],
  ["tsx", "tsx"],
]);

/** The code in one attribute of an element. */
function directive(attribute: Node, element: Node, language: string): Piece[] {
  const key = attribute.firstChild as Node;
  const name = key.text;
  const value = attributeValue(attribute);
  if (!value) {
    const isShort = /^:[a-zA-Z_$][\w$]*$/.test(name) && !/^:(?:class|for)$/.test(name);
    return isShort ? [{ start: key.startIndex + 1, end: key.endIndex, language, context: contexts.shorthand }] : [];
  }
  const code = withoutEntities(value.text);
  if (code.trim() === "") return [];
  const piece = (from: number, to: number, context: Piece["context"], scope?: Span): Piece => {
    const { startIndex } = value;
    return { start: startIndex + from, end: startIndex + to, language, context, scope, masked: code.slice(from, to) };
  };
  if (name === "v-for") {
    const separator = /\s(?:in|of)\s/.exec(outermost(code));
    if (!separator) return [piece(0, code.length, contexts.parameters)];
    const names = code.slice(0, separator.index);
    const [from, to] = /^\s*\(/.test(names) ? [names.indexOf("(") + 1, names.lastIndexOf(")")] : [0, names.length];
    return [
      piece(from, Math.max(from, to), contexts.parameters, spanOf(element)),
      piece(separator.index + separator[0].length, code.length, contexts.expression),
    ];
  }
  if (/^(?:#|v-slot\b|slot-scope$)/.test(name)) return [piece(0, code.length, contexts.parameters, spanOf(element))];
  if (/^(?:@|v-on:)/.test(name)) return [piece(0, code.length, contexts.statements)];
  return /^(?:[:.]|v-)/.test(name) ? [piece(0, code.length, contexts.expression)] : [];
}

function templateCode(template: Node, language: string): Piece[] {
  const unread = template.namedChildren.find(({ type }) => type === "raw_text");
  if (unread) return [{ ...spanOf(unread), language: undefined }];
  const pieces = componentNames(template, language);
  let verbatimEnd = 0;
  for (const node of template.descendantsOfType(["element", "code"])) {
    if (node.startIndex < verbatimEnd) continue;
    if (node.type === "code")
      pieces.push({ ...spanOf(node), language, context: contexts.expression, masked: withoutEntities(node.text) });
    else if (attributeOf(node.firstChild, "v-pre")) verbatimEnd = node.endIndex;
    else {
      for (const attribute of node.firstChild?.namedChildren ?? [])
        if (attribute.type === "attribute") pieces.push(...directive(attribute, node, language));
    }
  }
  return pieces;
}

export const hooks: LanguageHooks = {
  refine,
  embedded({ tree: { rootNode } }) {
    const blocks = scriptsAndStyles(rootNode, (lang) => languages.get(lang));
    // The template is in the language of the scripts, even of an empty one.
    const langs = rootNode.namedChildren.map((node) =>
      node.type === "script_element" ? attributeValue(attributeOf(node.firstChild, "lang"))?.text : undefined,
    );
    const language = languages.get(langs.find(Boolean) ?? "") ?? "javascript";
    const templates = rootNode.namedChildren.filter(
      (node) => node.isError || node.firstChild?.firstNamedChild?.text === "template",
    );
    return { pieces: [...blocks, ...templates.flatMap((template) => templateCode(template, language))] };
  },
};
