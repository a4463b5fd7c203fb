import { availableParallelism } from "node:os";
import type { QueryResult } from "../../../src/services/protocol/results.ts";
import { binaryPath } from "../../build/compile.ts";
import { jsonLines } from "./compare-results.ts";
import { type Timed, timeProcess } from "./processes.ts";
import type { SourceTree } from "./trees.ts";

/** One whole run of the command line on a tree. Like the other tools, it reads `vendor` folders too. */
export function cold(tree: SourceTree, args: string[], count = availableParallelism()): Timed {
  return timeProcess(binaryPath, [...args, "--json", "--no-ignore", `--threads=${count}`, tree.folder]);
}

/** The query for the calls of one name, or of any. */
export function callsQuery({ call }: SourceTree, callee?: string, more = ""): string {
  const pattern = `(${call.node} ${call.field}: (identifier) @callee ${more})`;
  return callee ? `(${pattern} (#eq? @callee "${callee}"))` : pattern;
}

/** Chosen by rule, not by hand: those called in closest to 2% of the files, and the one called in most. */
export function chooseCallees(tree: SourceTree, count: number): { typical: string[]; commonest: string } {
  const fileCounts = new Map<string, number>();
  const { output } = cold(tree, ["query", callsQuery(tree)]);
  for (const { queryResults } of jsonLines<QueryResult>(output)) {
    for (const name of new Set(queryResults.map(({ text = "" }) => text))) {
      if (/^\w+$/.test(name)) fileCounts.set(name, (fileCounts.get(name) ?? 0) + 1);
    }
  }
  const closestTo = (files: number): string[] =>
    [...fileCounts].sort((a, b) => Math.abs(a[1] - files) - Math.abs(b[1] - files)).map(([name]) => name);
  const typical = closestTo(tree.files.length * 0.02).slice(0, count);
  return { typical, commonest: closestTo(tree.files.length)[0] ?? "" };
}
