import { type NodeTypes, typeKey } from "../../syntax/node-types/node-types.ts";
import type { NodePattern, Pattern } from "./syntax/ast.ts";

/** The node types that each capture of a pattern can hold; `undefined` for one that can hold any. */
export function captureTypes(types: NodeTypes, root: Pattern): Map<string, Set<string> | undefined> {
  const found = new Map<string, Set<string> | undefined>();
  const visit = (
    pattern: Pattern,
    parent: NodePattern | undefined,
    outerField: string | undefined,
    outer: string[],
  ): void => {
    const field = outerField ?? pattern.field?.text;
    const captures = [...outer, ...pattern.captures.map(({ text }) => text)];
    if (pattern.kind === "node") {
      const own = typesAt(types, pattern, parent, field);
      for (const name of captures) {
        const known = found.has(name) ? found.get(name) : new Set<string>();
        for (const type of own ?? []) known?.add(type);
        found.set(name, own && known);
      }
      for (const child of pattern.children) visit(child, pattern, undefined, []);
      return;
    }
    // A list's field and captures go to whichever node it starts with.
    let isFirst = true;
    for (const child of pattern.children) {
      visit(child, parent, isFirst ? field : undefined, isFirst ? captures : []);
      isFirst &&= pattern.kind === "alternation" || child.quantifier === "?" || child.quantifier === "*";
    }
  };
  visit(root, undefined, undefined, []);
  return found;
}

function typesAt(
  types: NodeTypes,
  node: NodePattern,
  parent: NodePattern | undefined,
  field: string | undefined,
): Set<string> | undefined {
  if (node.type) return types.concrete([typeKey(node.type.text, node.named)]);
  const parentType = parent?.type?.text;
  // Tokens that have no field are not listed.
  const takesAnyToken = field === undefined && (!node.named || node.missing);
  if (parentType === undefined || takesAnyToken || !types.fieldsOf(parentType)) return undefined;
  const possible = types.concrete([
    ...types.childTypes(parentType, field),
    ...(field === undefined ? types.extras : []),
  ]);
  return new Set([...possible].filter((type) => !node.named || node.missing || !type.startsWith('"')));
}
