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
} from "../../src/core/language/hook-kit/markup.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import type { Span } from "../../src/core/text/blank.ts";

type Found = Omit<Piece, "language">;

const languages = new Map([
  ["", "javascript"],
  ["js", "javascript"],
  ["ts", "typescript"],
  ["typescript", "typescript"],
]);

const store = /^\$(?!(?:state|derived|effect|props|bindable|inspect|host)\b)(?=[a-zA-Z_])/;

/** The headers that hold more than one expression. Each group is a piece: `names` are bound in the block. */
const headers: Readonly<Record<string, RegExp[]>> = {
  each_start: [
    /^(?<value>[\s\S]*)\sas\s(?<names>[^(]{1,1000})(?:\((?<key>_*)\))?$/d,
    /^(?<value>[^,]*),(?<names>[^(]{1,1000})(?:\((?<key>_*)\))?$/d,
  ],
  await_start: [/^(?<value>[\s\S]*?)\s(?:then|catch)(?:$|\s(?<names>[\s\S]*))/d],
  then_branch: [/^(?<names>[\s\S]*)/d],
  catch_branch: [/^(?<names>[\s\S]*)/d],
  else_branch: [/^if\b(?<value>[\s\S]*)/d],
  snippet_start: [/^[^(]*\((?<names>_*)\)$/d],
};

function piecesOf(code: Node, holder: Node, around: Node): Found[] {
  const whole = (context: Piece["context"]): Found[] => [{ ...spanOf(code), context }];
  const { text, startIndex } = code;
  // `a = b` reads as a parameter with a default.
  if (holder.type === "tag" && holder.firstChild?.text.endsWith("@const"))
    return [{ ...spanOf(code), context: contexts.parameters, scope: { start: startIndex, end: around.endIndex } }];
  if (holder.type === "expression") {
    if (/^(?:let|const)\s/.test(text)) return whole(contexts.statements);
    const isAttribute = around.type.endsWith("_tag");
    return whole(isAttribute ? contexts.shorthand : contexts.expression);
  }
  const top = outermost(text);
  const groups = headers[holder.type]?.map((header) => header.exec(top)?.indices?.groups).find(Boolean);
  if (!groups) return whole(contexts.expression);
  const scope: Span = { start: code.startIndex + (groups.names?.[0] ?? 0), end: around.endIndex };
  return Object.entries(groups).flatMap(([name, [from, to] = [0, 0]]) => {
    if (from === to) return [];
    const span = { start: startIndex + from, end: startIndex + to };
    return name === "names"
      ? { ...span, context: contexts.parameters, scope }
      : { ...span, context: contexts.expression };
  });
}

/** `use:action` names a function, and `bind:value` without a value a variable. */
function directiveName(attribute: Node): Found[] {
  const key = attribute.firstChild as Node;
  const [, kind = "", name = ""] = /^(\w+):([\w$.]+)(?:\||$)/.exec(key.text) ?? [];
  const start = key.startIndex + kind.length + 1;
  const span = { start, end: start + name.length };
  if (/^(?:use|transition|in|out|animate)$/.test(kind)) return [{ ...span, context: contexts.expression }];
  return /^(?:bind|class|style)$/.test(kind) && attribute.childCount === 1
    ? [{ ...span, context: contexts.shorthand }]
    : [];
}

/** Walks down, since a node's parent costs a search from the root. */
function templateCode(root: Node): Found[] {
  const found: Found[] = [];
  const pending: [Node, Node][] = [[root, root]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [holder, around] = next;
    if (holder.type === "attribute") found.push(...directiveName(holder));
    for (const child of holder.namedChildren) {
      if (child.type === "code") found.push(...piecesOf(child, holder, around));
      else if (child.childCount > 0 && !/^(?:script|style)_element$/.test(child.type)) pending.push([child, holder]);
    }
  }
  return found;
}

export const hooks: LanguageHooks = {
  refine,
  // `$name` reads the store `name`.
  refineEmbeddedName(name) {
    if (name.receiver !== undefined) name.receiver = name.receiver.replace(store, "");
    else if (store.test(name.text)) Object.assign(name, { start: name.start + 1, text: name.text.slice(1) });
  },
  embedded({ tree: { rootNode } }) {
    const blocks = scriptsAndStyles(rootNode, (lang) => languages.get(lang));
    const isTyped = rootNode.namedChildren.some(
      (node) =>
        node.type === "script_element" &&
        languages.get(attributeValue(attributeOf(node.firstChild, "lang"))?.text ?? "") === "typescript",
    );
    const language = isTyped ? "typescript" : "javascript";
    const own = blocks.map((block) => (block.language === "javascript" ? { ...block, language } : block));
    const template = templateCode(rootNode).map((piece) => ({ ...piece, language }));
    return { pieces: [...own, ...template, ...componentNames(rootNode, language)] };
  },
};
