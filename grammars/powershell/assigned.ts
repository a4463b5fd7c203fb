import type { Node, Tree } from "web-tree-sitter";
import { addTo } from "../../src/core/resolve/files.ts";

/** The value that a statement gives a variable, or `null` if only running it would tell. */
interface Assignment {
  value: Node | null;
  statement: Node;
}

const valuesByTree = new WeakMap<Tree, Map<string, Assignment[]>>();

const maxAssignments = 100;

const nameIn = (text: string): string | undefined =>
  /^(?:\[[\w.[\]]+\]\s*)?[$@]\{?(?:script:|global:)?(\w+)\}?$/i.exec(text)?.[1]?.toLowerCase();

/** What a variable stands for, if its file assigns it only once, or last in the same block or one around it. */
export function assignedValue(variable: Node): Node | undefined {
  const { tree } = variable;
  const values = valuesByTree.get(tree) ?? valuesIn(tree);
  valuesByTree.set(tree, values);
  const all = values.get(nameIn(variable.text) ?? "") ?? [];
  if (all.length < 2) return all[0]?.value ?? undefined;
  const last =
    all.length > maxAssignments ? undefined : all.findLast((each) => each.statement.endIndex <= variable.startIndex);
  // The assignment's parent is its pipeline.
  const block = last?.statement.parent?.parent;
  return (block && variable.endIndex <= block.endIndex && last?.value) || undefined;
}

function valuesIn({ rootNode }: Tree): Map<string, Assignment[]> {
  const values = new Map<string, Assignment[]>();
  for (const node of rootNode.descendantsOfType(["assignment_expression", "script_parameter", "foreach_statement"])) {
    const isAssignment = node.type === "assignment_expression";
    const target = isAssignment ? node.firstChild : node.namedChildren.find(({ type }) => type === "variable");
    const name = nameIn(target?.text ?? "");
    const isPlain = isAssignment && node.child(1)?.text === "=";
    if (!name || !target) continue;
    addTo(
      values,
      name,
      isPlain ? { value: node.childForFieldName("value"), statement: node } : { value: null, statement: target },
    );
  }
  return values;
}
