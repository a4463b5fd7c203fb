import type { Node, Tree } from "web-tree-sitter";

/** For each variable, its one value, or `null` if it gets several. */
const valuesByTree = new WeakMap<Tree, Map<string, Node | null>>();

const nameIn = (text: string): string | undefined =>
  /^(?:\[[\w.[\]]+\]\s*)?[$@]\{?(?:script:|global:)?(\w+)\}?$/i.exec(text)?.[1]?.toLowerCase();

/** What a variable stands for, if its file assigns it exactly once, and has no parameter or loop with that name. */
export function assignedValue(variable: Node): Node | undefined {
  const { tree } = variable;
  const values = valuesByTree.get(tree) ?? valuesIn(tree);
  valuesByTree.set(tree, values);
  return values.get(nameIn(variable.text) ?? "") ?? undefined;
}

function valuesIn({ rootNode }: Tree): Map<string, Node | null> {
  const values = new Map<string, Node | null>();
  for (const node of rootNode.descendantsOfType(["assignment_expression", "script_parameter", "foreach_statement"])) {
    const isAssignment = node.type === "assignment_expression";
    const target = isAssignment ? node.firstChild : node.namedChildren.find(({ type }) => type === "variable");
    const name = nameIn(target?.text ?? "");
    const isPlain = isAssignment && node.child(1)?.text === "=";
    if (name) values.set(name, isPlain && !values.has(name) ? node.childForFieldName("value") : null);
  }
  return values;
}
