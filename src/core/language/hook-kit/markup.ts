// The code in HTML, and in the components that are written like it.
import type { Node } from "web-tree-sitter";
import type { Piece } from "../../embedded/piece.ts";
import type { Span } from "../../text/blank.ts";
import type { LanguageHooks } from "../manifest.ts";

/** What makes a statement of each kind of piece. It starts with a brace, which continues no line before it. */
export const contexts = {
  expression: ["{(", ")}"],
  statements: ["{", "}"],
  /** `a` in `{ a }`, where the name is also a key, so that a rename cannot just replace it. */
  shorthand: ["{({", "})}"],
  /** `...a`, or several expressions. */
  items: ["{[", "]}"],
  parameters: ["{(", "}}"],
} as const;

export const spanOf = ({ startIndex, endIndex }: Node): Span => ({ start: startIndex, end: endIndex });

/** A tag's attribute, whose name is given in lower case. */
export function attributeOf(tag: Node | null, name: string): Node | undefined {
  return tag?.namedChildren.find(
    (child) => child.type === "attribute" && child.firstChild?.text.toLowerCase() === name,
  );
}

export function attributeValue(attribute: Node | undefined): Node | undefined {
  return attribute?.descendantsOfType("attribute_value")[0];
}

/** Names a script or a style after its `id` or `src`, if it has one. */
export const refine: LanguageHooks["refine"] = (definition, captures) => {
  const tag = captures.get("header");
  if (!tag || (definition.type !== "script" && definition.type !== "style")) return true;
  definition.nameNode = attributeValue(attributeOf(tag, "id")) ?? attributeValue(attributeOf(tag, "src"));
  definition.name = definition.nameNode?.text ?? definition.name;
  return true;
};

const styleLanguages = new Map([
  ["", "css"],
  ["css", "css"],
  ["scss", "scss"],
]);

const scriptType = /^(?:|module|text\/(?:babel|jsx)|\w+\/(?:x-)?(?:java|ecma|j)script(?:;.*)?)$/;

/**
 * The scripts and style sheets under a node. `languages` gives a script's language by its `lang`, which may be empty.
 * A script whose `type` is not JavaScript holds data, and a style sheet in another language no code.
 */
export function scriptsAndStyles(root: Node, languages: (lang: string) => string | undefined): Piece[] {
  return root.descendantsOfType(["script_element", "style_element"]).flatMap((element) => {
    const code = element.namedChildren.find(({ type }) => type === "raw_text");
    if (!code || code.text.trim() === "") return [];
    const setting = (name: string): string =>
      attributeValue(attributeOf(element.firstChild, name))?.text.trim().toLowerCase() ?? "";
    const piece = spanOf(code);
    if (element.type === "script_element")
      return scriptType.test(setting("type")) ? { ...piece, language: languages(setting("lang")) } : [];
    const language = styleLanguages.get(setting("lang") || setting("type").replace(/^text\//, ""));
    if (!language) return [];
    // PostCSS and Tailwind add to the language, and browsers pass over what they do not know.
    const masked = code.text.replace(/@(?:apply|reference|tailwind)\s[^;{}]*;?/g, (rule) => rule.replace(/\S/g, " "));
    return { ...piece, language, masked, isStyle: true, mayBeTemplate: true };
  });
}

const entities: Readonly<Record<string, string>> = {
  amp: "&",
  lt: "<",
  gt: ">",
  quot: '"',
  apos: "'",
  "#39": "'",
  "#x27": "'",
  "#34": '"',
};

/** An attribute's code with its entities resolved, and padded so that nothing moves. `&lt;=` must stay one sign. */
export function withoutEntities(code: string): string {
  return code.replace(/(?:&(?:amp|lt|gt|quot|apos|#39|#x27|#34);|[=&|])+/g, (written) =>
    written.replace(/&([\w#]+);/g, (_, name: string) => entities[name] ?? "").padStart(written.length),
  );
}

/** The names in the tags of components, which start with a capital letter, as uses of those names. */
export function componentNames(root: Node, language: string): Piece[] {
  return root
    .descendantsOfType("tag_name")
    .filter(({ text }) => /^(?:[A-Z][\w$]*|[\w$]+(?:\.[\w$]+)+)$/.test(text))
    .map((name) => ({ ...spanOf(name), language, context: contexts.expression }));
}

/** Code with all that is inside brackets and quotes blanked, so that a regex sees only its outermost level. */
export function outermost(code: string): string {
  let depth = 0;
  return code.replace(/"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|[\s\S]/g, (token) => {
    if (")]}".includes(token)) depth--;
    const kept = depth > 0 || token.length > 1 ? "_".repeat(token.length) : token;
    if ("([{".includes(token)) depth++;
    return kept;
  });
}
