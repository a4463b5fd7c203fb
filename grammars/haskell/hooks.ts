import type { Node } from "web-tree-sitter";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

const between = new Set(["comment", "haddock", "pragma", "cpp"]);

/** What a signature or an equation defines: `f` in `f x = x`, the operator in `(<+>) :: a` and in `a <+> b = a`. */
function nameOf(node: Node | null): Node | undefined {
  if (!node || !["signature", "function", "bind"].includes(node.type)) return undefined;
  const infix = node.type === "function" && node.firstChild?.type === "infix" ? node.firstChild : undefined;
  const name = node.childForFieldName("name") ?? infix?.childForFieldName("operator");
  return (name?.type === "prefix_id" || name?.type === "infix_id" ? name.firstNamedChild : name) ?? undefined;
}

function neighbour(node: Node, side: "previousNamedSibling" | "nextNamedSibling"): Node | null {
  let sibling = node[side];
  while (sibling && between.has(sibling.type)) sibling = sibling[side];
  return sibling;
}

/** Where an equation's code ends: its node runs on over the comments after it. */
function lastCode(node: Node): Node {
  let last = node;
  for (let child = last.lastChild; child; child = last.lastChild) {
    while (child && between.has(child.type)) child = child.previousSibling;
    if (!child) break;
    last = child;
  }
  return last;
}

export const hooks: LanguageHooks = {
  // Any function, since it takes in its later clauses.
  openEnded: /\b\w/g,
  refine(definition, captures) {
    const { node } = definition;
    if (definition.type !== "function") {
      definition.end = Math.min(definition.end, lastCode(node).endIndex);
      return true;
    }
    definition.nameNode = nameOf(node);
    const name = definition.nameNode?.text;
    if (!name || nameOf(neighbour(node, "previousNamedSibling"))?.text === name) return false;
    let last = node;
    for (let next = neighbour(node, "nextNamedSibling"); next && nameOf(next)?.text === name; ) {
      last = next;
      next = neighbour(next, "nextNamedSibling");
    }
    definition.name = name;
    definition.end = lastCode(last).endIndex;
    const headerEnd = node.childForFieldName("match")?.startIndex ?? lastCode(node).endIndex;
    definition.header = { start: node.startIndex, end: headerEnd };
    if (last.type === "signature" && node.parent?.type === "declarations") definition.type = "function_prototype";
    // A local binding without parameters is a variable.
    return !captures.has("local") || last.type === "function";
  },
};
