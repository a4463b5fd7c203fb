// A file's tree, and its syntax errors.

import { withEmbeddedDiagnostics } from "../../core/embedded/diagnostics.ts";
import type { Diagnostic, TreeNode, Warning } from "../../core/model.ts";
import { type ListOptions, listNodes } from "../../core/syntax/list-nodes.ts";
import { unparsedWarnings } from "../../core/syntax/unparsed.ts";
import { resultTooLargeError } from "../run/stop-reasons.ts";
import type { TaskContext } from "../run/worker/task-context.ts";
import type { LoadedSource } from "../sources/load-source.ts";

/** No node's JSON is shorter. */
const smallestNodeBytes = 130;

export function nodesOf(
  source: LoadedSource,
  options: Omit<ListOptions, "maxNodes" | "budget">,
  { engine, trees, budget, settings: { maxResultBytes } }: TaskContext,
): { nodes: TreeNode[]; warnings: Warning[] } {
  return trees.with(engine.grammar(source.language.id), source, budget, (parsed) => {
    const nodes = listNodes(parsed, { ...options, maxNodes: maxResultBytes / smallestNodeBytes, budget });
    if (!nodes) throw resultTooLargeError(maxResultBytes, "Ask for a range of lines or a smaller depth");
    return { nodes, warnings: unparsedWarnings(parsed) };
  });
}

/** The first `limit` of a file's syntax errors, and how many there are. */
export function syntaxErrorsOf(
  source: LoadedSource,
  { limit }: { limit?: number },
  { engine, trees, budget }: TaskContext,
): { diagnostics: Diagnostic[]; count: number; warnings: Warning[] } {
  const { diagnostics, warnings } = trees.with(engine.grammar(source.language.id), source, budget, (parsed) =>
    withEmbeddedDiagnostics(engine, parsed, budget),
  );
  return { diagnostics: diagnostics.slice(0, limit), count: diagnostics.length, warnings };
}
