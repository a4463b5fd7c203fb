import type { Node, Tree } from "web-tree-sitter";

const signatures = new Set(["function_signature", "method_signature"]);
const implementations = new Set(["function_declaration", "generator_function_declaration", "method_definition"]);

/** The answers for the later signatures of a run, so that a run is walked once. */
const known = new WeakMap<Tree, Map<number, boolean>>();

export function mayBeOverload(statement: Node): boolean {
  const declaration = statement.type === "export_statement" ? statement.childForFieldName("declaration") : statement;
  return signatures.has(
    (declaration?.type === "ambient_declaration" ? declaration.firstNamedChild : declaration)?.type ?? "",
  );
}

/** Whether a signature is followed by its implementation, perhaps after more signatures of that name. */
export function isOverload(statement: Node, name: string): boolean {
  const answers = known.get(statement.tree) ?? new Map<number, boolean>();
  known.set(statement.tree, answers);
  const answer = answers.get(statement.id);
  if (answer !== undefined) return answer;
  const run: number[] = [];
  let implemented = false;
  for (let next = statement.nextNamedSibling; next; next = next.nextNamedSibling) {
    if (next.isExtra || next.type === "decorator") continue;
    const isExport = next.type === "export_statement";
    const declaration = isExport ? next.childForFieldName("declaration") : next;
    if (declaration?.childForFieldName("name")?.text !== name) break;
    implemented = implementations.has(declaration.type);
    if (!signatures.has(declaration.type)) break;
    run.push(next.id);
  }
  for (const id of run) answers.set(id, implemented);
  return implemented;
}
