import type { Node, Tree } from "web-tree-sitter";
import { argumentsOf, literalNames, type Signature } from "./arguments.ts";

const exportModuleMember: Signature = {
  command: "export-modulemember",
  parameters: ["function", "cmdlet", "variable", "alias"],
  positional: 1,
};

/** What an `Export-ModuleMember` exports, as a segment's name. Nothing for another command. */
export function exportName(command: Node): string | undefined {
  const bound = argumentsOf(command, exportModuleMember);
  if (!bound) return undefined;
  const values = [...bound.values()].sort((a, b) => a.startIndex - b.startIndex);
  const names = values.flatMap((value) => literalNames(value) ?? variablesIn(value));
  return [...new Set(names)].join(", ") || "Export-ModuleMember";
}

/** Those between braces, as in `($all | ForEach-Object { $_.Name })`, say nothing of what is exported. */
function variablesIn(value: Node): string[] {
  let depth = 0;
  return value.descendantsOfType(["variable", "{", "@{", "}"]).flatMap(({ type, text }) => {
    if (type !== "variable") depth += type === "}" ? -1 : 1;
    return type === "variable" && depth === 0 ? [text] : [];
  });
}

/** In lower case: whole names, and patterns split at each `*`. */
interface Exports {
  names: Set<string>;
  patterns: string[][];
}

const exportsByTree = new WeakMap<Tree, Exports>();

/** Whether an `Export-ModuleMember` in the same file names a function, itself or by a pattern with `*`. */
export function isExported(name: string, tree: Tree, text: string): boolean {
  const exports = exportsByTree.get(tree) ?? findExports(tree, text);
  exportsByTree.set(tree, exports);
  const wanted = name.toLowerCase();
  return exports.names.has(wanted) || exports.patterns.some((pieces) => fits(wanted, pieces));
}

function findExports({ rootNode }: Tree, text: string): Exports {
  const names = new Set<string>();
  for (const { index } of text.matchAll(/export-modulemember/gi)) {
    const word = rootNode.namedDescendantForIndex(index, index + 1);
    const command = word?.type === "command_name" ? word.parent : null;
    const functions = command && argumentsOf(command, exportModuleMember)?.get("function");
    for (const name of (functions && literalNames(functions)) ?? []) names.add(name.toLowerCase());
  }
  return { names, patterns: [...names].filter((name) => name.includes("*")).map((name) => name.split("*")) };
}

function fits(name: string, [first = "", ...pieces]: string[]): boolean {
  const last = pieces.pop() ?? "";
  let done = first.length;
  for (const piece of pieces) {
    const at = name.indexOf(piece, done);
    if (at < 0) return false;
    done = at + piece.length;
  }
  return name.startsWith(first) && name.slice(done).endsWith(last);
}
