// `search` and `lint` against ast-grep's `run` and `scan`, cold, whole process against whole process.
import { availableParallelism } from "node:os";
import { pythonRules } from "./patterns/cases.ts";
import { rulesOf, withRuleFolder } from "./patterns/rule-folder.ts";
import { chooseCallees, cold } from "./support/cold.ts";
import { jsonLines } from "./support/compare-results.ts";
import { demand, median, printHeader, printRow, ratios, rounded, verdict, withSpread } from "./support/figures.ts";
import { astGrep } from "./support/peers.ts";
import type { Timed } from "./support/processes.ts";
import { installTree, type SourceTree, treeSpecs } from "./support/trees.ts";

const rounds = 5;
const common = ["--json=stream", `-j${availableParallelism()}`];

type Pair = [ours: Timed, theirs: Timed];

/** The code around a call. In C and Go, ast-grep reads a bare one as a declaration or a conversion. */
const contexts: Record<string, string> = {
  c: "void f() { CALL; }",
  python: "CALL",
  typescript: "CALL",
  go: "func f() { CALL }",
};

function searchCalls(tree: SourceTree, callee: string): Pair {
  const { language, call, folder } = tree;
  const pattern = (contexts[language] ?? "").split("CALL").join(`${callee}($$$A)`);
  const selector = `--selector=${call.node}`;
  return [
    cold(tree, ["search", pattern, selector, `--language=${language}`]),
    astGrep(["run", `--pattern=${pattern}`, selector, `--lang=${language}`, ...common, folder]),
  ];
}

function print({ title }: SourceTree, work: string, pairs: Pair[], target?: number): void {
  const times = (side: 0 | 1): number[] => pairs.map((pair) => pair[side].ms);
  const count = (side: 0 | 1): number => pairs.reduce((sum, pair) => sum + jsonLines(pair[side].output).length, 0);
  demand(Math.abs(count(0) - count(1)) < count(1) / 10, `${work}: ${count(0)} matches against ${count(1)}`);
  const speedUps = ratios(times(1), times(0));
  const outcome = target ? verdict(`${target}`, median(speedUps) >= target) : "";
  printRow(title, work, rounded(median(times(0))), rounded(median(times(1))), withSpread(speedUps), outcome);
}

export async function run(): Promise<void> {
  const repeated = (measure: () => Pair): Pair[] => Array.from({ length: rounds }, measure);
  printHeader("tree", "work", "loraxd, ms", "ast-grep, ms", "times faster", "target");
  for (const tree of treeSpecs.filter(({ language }) => language in contexts).map(installTree)) {
    const { typical, commonest } = chooseCallees(tree, rounds);
    const rare = typical.map((callee) => searchCalls(tree, callee));
    const frequent = repeated(() => searchCalls(tree, commonest));
    print(tree, "cold: a pattern with a rare name", rare, 3);
    print(tree, "cold: a pattern with the commonest name", frequent);
    if (tree.language !== "python") continue;
    const linted = withRuleFolder(rulesOf(tree.language, pythonRules), (config) =>
      repeated(() => [
        cold(tree, ["lint", `--rules=${config}`]),
        astGrep(["scan", `--config=${config}`, ...common, tree.folder]),
      ]),
    );
    print(tree, `cold: a folder of ${pythonRules.length} rules`, linted, 1);
  }
}
