import type { Node } from "web-tree-sitter";
import type { Piece } from "../../src/core/embedded/piece.ts";
import { componentNames, contexts, refine, scriptsAndStyles, spanOf } from "../../src/core/language/hook-kit/markup.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

const language = "typescript";

const holdsNoCode = (code: string): boolean => code.replace(/\/\*[\s\S]*?(?:\*\/|$)|\/\/.*/g, "").trim() === "";

/**
 * An expression's text without its markup. A run of elements becomes an array of the expressions in it,
 * so that they stay in the scope of the functions around them.
 *
 * ```
 * xs.map((x) => <li id={x.id}>{f(x)}</li>)
 * xs.map((x) => [       x.id,  f(x),    ])
 * ```
 */
function withoutMarkup(outer: Node): string {
  const { text, startIndex } = outer;
  // Line ends stay, because they end comments and statements.
  const masked = text.replace(/[^\r\n]/g, " ").split("");
  const write = (index: number, code: string): void => {
    for (let at = 0; at < code.length; at++) masked[index - startIndex + at] = code.charAt(at);
  };
  for (const expression of outer.descendantsOfType("expression")) {
    const parts = expression.namedChildren.filter(
      (part) => part.type !== "comment" && !(part.type === "code" && holdsNoCode(part.text)),
    );
    if (parts.length === 0) continue;
    write(expression.endIndex - 1, ",");
    for (const [index, part] of parts.entries()) {
      const isRunEnd = (neighbour: Node | undefined): boolean => !neighbour || neighbour.type === "code";
      if (part.type === "code") write(part.startIndex, part.text);
      else if (isRunEnd(parts[index - 1])) write(part.startIndex, "[");
      if (part.type !== "code" && isRunEnd(parts[index + 1])) write(part.endIndex - 1, "]");
    }
  }
  return masked.slice(1, -1).join("");
}

function expressions(root: Node): Piece[] {
  const inTags = new Set(
    root.descendantsOfType(["start_tag", "self_closing_tag"]).flatMap((tag) => tag.namedChildren.map(({ id }) => id)),
  );
  let done = 0;
  return root.descendantsOfType("expression").flatMap((expression) => {
    const { startIndex, endIndex, id } = expression;
    if (startIndex < done) return [];
    done = endIndex;
    const masked = withoutMarkup(expression);
    if (masked.trim() === "") return [];
    const context = inTags.has(id) ? contexts.shorthand : contexts.expression;
    return { start: startIndex + 1, end: endIndex - 1, language, masked, context };
  });
}

export const hooks: LanguageHooks = {
  refine,
  embedded({ tree: { rootNode } }) {
    const frontmatter = rootNode
      .descendantsOfType("frontmatter")
      .flatMap(({ firstNamedChild: code }) => (code?.text.trim() ? { ...spanOf(code), language } : []));
    // A script runs in the browser, and shares no name with the frontmatter or with another.
    const blocks = scriptsAndStyles(rootNode, () => language).map((block) => ({
      ...block,
      program: String(block.start),
    }));
    return { pieces: [...frontmatter, ...blocks, ...expressions(rootNode), ...componentNames(rootNode, language)] };
  },
};
