import type { Node } from "web-tree-sitter";
import { type Sightings, spanOf } from "../../src/core/facts/references/sightings.ts";

const maxDepth = 20;

/** A `use` is one import, of the path that its names share, and a link for each name, with the rest of its path. */
export function readNames(_what: string, declaration: Node, seen: Sightings): void {
  const tree = declaration.childForFieldName("argument");
  if (!tree) return;
  if (tree.type === "use_list") for (const item of tree.namedChildren) readTree(item, declaration, seen);
  else readTree(tree, declaration, seen);
}

function pathOf(tree: Node): Node | null {
  if (tree.type === "use_wildcard") return tree.firstNamedChild;
  return tree.type === "scoped_use_list" || tree.type === "use_as_clause" ? tree.childForFieldName("path") : tree;
}

function readTree(root: Node, declaration: Node, seen: Sightings): void {
  const shared = pathOf(root);
  if (!shared || root.type.endsWith("comment")) return;
  const from = seen.addImport(spanOf(shared));
  const isPublic = declaration.firstNamedChild?.type === "visibility_modifier";
  const walk = (tree: Node, outer: string[], owner: Node): void => {
    const path = pathOf(tree);
    if (tree.type.endsWith("comment") || outer.length > maxDepth) return;
    const isSelf = !path || path.type === "self";
    const parts = tree === root || isSelf ? outer : [...outer, path.text];
    const list = tree.childForFieldName("list");
    for (const item of list?.namedChildren ?? []) walk(item, parts, path ?? owner);
    if (list) return;
    const named = isSelf ? owner : path;
    const last = named.childForFieldName("name") ?? named;
    const link =
      tree.type === "use_wildcard"
        ? { name: [...parts, "*"].join("::"), as: "*" }
        : { name: parts.join("::"), as: (tree.childForFieldName("alias") ?? last).text, written: spanOf(last) };
    seen.links.push({ ...link, at: tree.startIndex, from });
    if (isPublic) seen.links.push({ ...link, at: tree.startIndex, from, exported: true });
    const alias = tree.childForFieldName("alias");
    if (alias) seen.regions.ignore.push(spanOf(alias));
  };
  walk(root, [], shared);
}
