// loraxd against ast-grep, whole process against whole process, with Ctags and the tree-sitter CLI beside them.
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { QueryResult } from "../../src/services/protocol/results.ts";
import { fromRoot } from "../build/root.ts";
import { type Bar, chart } from "./support/chart.ts";
import { chooseCallees, cold } from "./support/cold.ts";
import { compareCalls, compareOutlines, jsonLines } from "./support/compare-results.ts";
import { demand, median, printHeader, printRow, ratios, rounded, verdict, withSpread } from "./support/figures.ts";
import { astGrepCalls, astGrepOutline, ctags, treeSitterParse } from "./support/peers.ts";
import { Resident, type Timed } from "./support/processes.ts";
import { installTree, type SourceTree, treeSpecs } from "./support/trees.ts";

const rounds = 5;
const threads = availableParallelism();

/** Each row's title, and how many times faster than ast-grep it should be. */
const rows = {
  outline: ["cold: outline", 1],
  outlineOneThread: ["cold: outline, one thread each", 1],
  query: ["cold: calls of one function", 2],
  commonQuery: ["cold: calls of the commonest function", undefined],
  again: ["warm: the same scan", 10],
  changedFile: ["warm: the same scan, one file changed", 10],
  newLiteral: ["warm: calls of another function", 6],
  changedQuery: ["warm: changed query, same function", 30],
} as const;

type Row = keyof typeof rows;
type Round = Record<Row, [ours: Timed, theirs: Timed]>;

function callsOf({ call }: SourceTree, callee: string, more = ""): string {
  return `((${call} function: (identifier) @callee ${more}) (#eq? @callee "${callee}"))`;
}

async function measureRound(tree: SourceTree, first: string, second: string, commonest: string): Promise<Round> {
  const outlineFlags = ["outline", "--no-content"];
  const outline: Round[Row] = [cold(tree, outlineFlags), astGrepOutline(tree, threads)];
  const resident = new Resident([`--threads=${threads}`]);
  const scan = { command: "scan", paths: tree.folder };
  const outlineScan = { ...scan, context: { includeContent: false } };
  await resident.ask(outlineScan);
  const again = await resident.ask(outlineScan);
  const changed = tree.files[tree.files.length >> 1] ?? "";
  const original = readFileSync(changed);
  writeFileSync(changed, `${original}\n`);
  const changedFile = await resident.ask(outlineScan).finally(() => writeFileSync(changed, original));
  await resident.ask({ ...scan, query: callsOf(tree, first) });
  const newLiteral = await resident.ask({ ...scan, query: callsOf(tree, second) });
  const changedQuery = await resident.ask({ ...scan, query: callsOf(tree, second, "arguments: (_)") });
  await resident.close();
  const secondCalls = astGrepCalls(tree, second, threads);
  return {
    outline,
    outlineOneThread: [cold(tree, outlineFlags, 1), astGrepOutline(tree, 1)],
    query: [cold(tree, ["query", callsOf(tree, first)]), astGrepCalls(tree, first, threads)],
    commonQuery: [cold(tree, ["query", callsOf(tree, commonest)]), astGrepCalls(tree, commonest, threads)],
    again: [again, outline[1]],
    changedFile: [changedFile, outline[1]],
    newLiteral: [newLiteral, secondCalls],
    changedQuery: [changedQuery, secondCalls],
  };
}

/** Says what the tools found, and stops the benchmark if it is not comparable. */
function describeResults(tree: SourceTree, measured: Round[]): string {
  const [{ outline, again, changedFile }] = measured as [Round];
  const found = compareOutlines(outline[0].output, outline[1].output);
  demand(found.shared > 0.95, `loraxd names only ${found.shared} of what ast-grep names`);
  const filesOf = ({ output }: Timed): QueryResult[] => JSON.parse(output).result.files;
  for (const [ours] of [again, changedFile]) demand(filesOf(ours).length === tree.files.length, "a scan lost files");
  const calls = measured.flatMap(({ query, newLiteral, changedQuery }) => [
    compareCalls(jsonLines(query[0].output), query[1].output),
    compareCalls(filesOf(newLiteral[0]), newLiteral[1].output),
    compareCalls(filesOf(changedQuery[0]), changedQuery[1].output),
  ]);
  const both = calls.reduce((total, { both }) => total + both, 0);
  const differences = calls.flatMap(({ differences }) => differences);
  demand(differences.length < both / 20, `the matches differ:\n${differences.join("\n")}`);
  const { name, version } = tree.corpus;
  return [
    `- ${tree.title} (${name} ${version}, ${tree.files.length} files, ${rounded(tree.bytes / 1e6)} MB):`,
    `${found.ours} functions, methods and classes against ast-grep's ${found.theirs}, of which loraxd names`,
    `${rounded(found.shared * 100)}%; ${both} calls matched by both, ${differences.length} by only one.`,
    ...new Set(differences.map((difference) => `\n  - ${difference.replace(`${tree.folder}/`, "")}`)),
  ].join(" ");
}

export async function run(): Promise<void> {
  const bars: Bar[] = [];
  const notes: string[] = [];
  printHeader("tree", "work", "loraxd, ms", "other tool, ms", "times faster", "target");
  for (const tree of treeSpecs.map(installTree)) {
    const { typical, commonest } = chooseCallees(tree, 2 * rounds);
    const measured: Round[] = [];
    const beside = { "Universal Ctags": [] as number[], "tree-sitter parse": [] as number[] };
    while (typical.length > 0) {
      measured.push(await measureRound(tree, typical.pop() ?? "", typical.pop() ?? "", commonest));
      beside["Universal Ctags"].push(ctags(tree).ms);
      beside["tree-sitter parse"].push(treeSitterParse(tree).ms);
    }
    const times = (row: Row, side: 0 | 1): number[] => measured.map((round) => round[row][side].ms);
    const print = (title: string, ours: number[], theirs: number[], target?: number): number => {
      const speedUps = ratios(theirs, ours);
      const outcome = target ? verdict(`${target}`, median(speedUps) >= target) : "";
      printRow(tree.title, title, rounded(median(ours)), rounded(median(theirs)), withSpread(speedUps), outcome);
      return median(speedUps);
    };
    for (const [row, [title, target]] of Object.entries(rows)) {
      const ratio = print(title, times(row as Row, 0), times(row as Row, 1), target);
      bars.push({ label: `${tree.title}, ${title}`, ratio, target });
    }
    for (const [tool, theirs] of Object.entries(beside)) {
      print(`cold: outline, one thread, against ${tool}`, times("outlineOneThread", 0), theirs);
    }
    notes.push(describeResults(tree, measured));
  }
  console.log(`\n${notes.join("\n")}`);
  writeFileSync(fromRoot("dist", "performance.svg"), chart(bars));
}
