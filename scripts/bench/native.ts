// loraxd against ast-grep, whole process against whole process, with Ctags and the tree-sitter CLI beside them.
import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import type { QueryResult } from "../../src/services/protocol/results.ts";
import { fromRoot } from "../build/root.ts";
import { type Bar, chart } from "./support/chart.ts";
import { callsQuery, chooseCallees, cold } from "./support/cold.ts";
import { compareCalls, compareOutlines, jsonLines } from "./support/compare-results.ts";
import { demand, median, printHeader, printRow, ratios, rounded, verdict, withSpread } from "./support/figures.ts";
import { astGrepCalls, astGrepOutline, ctags, treeSitterParse } from "./support/peers.ts";
import { Resident, type Timed } from "./support/processes.ts";
import { installTree, moreTreeSpecs, type SourceTree, treeSpecs } from "./support/trees.ts";

const threads = availableParallelism();
const maxRounds = 5;
const outlineFlags = ["outline", "--no-content"];

/** One round of one row. `target` is how many times faster loraxd should be. */
interface Pair {
  title: string;
  target?: number;
  ours: Timed;
  theirs: Timed;
}

/** The rows of one tree, in groups that can be run alone. It stops the benchmark if the tools' results differ. */
class Contest {
  readonly #tree: SourceTree;
  readonly #differences = new Set<string>();
  #sharedCalls = 0;
  #outlineNote = "";
  #callees: ReturnType<typeof chooseCallees> | undefined;

  constructor(tree: SourceTree) {
    this.#tree = tree;
  }

  outline(): Pair[] {
    const [ours, theirs] = [cold(this.#tree, outlineFlags), astGrepOutline(this.#tree, threads)];
    const found = compareOutlines(ours.output, theirs.output);
    demand(found.shared > 0.95, `loraxd names only ${found.shared} of what ast-grep names`);
    const counts = `${found.ours} functions, methods and classes against ast-grep's ${found.theirs}`;
    this.#outlineNote = `${counts}, of which loraxd names ${rounded(found.shared * 100)}%.`;
    return [{ title: "cold: outline", target: this.#tree.targets.outline, ours, theirs }];
  }

  rare(round: number): Pair[] {
    const callee = this.#chooseCallees().typical[round];
    return [this.#coldCalls("cold: calls of one function", this.#tree.targets.rare, callee)];
  }

  common(): Pair[] {
    return [this.#coldCalls("cold: calls of the commonest function", 1.2, this.#chooseCallees().commonest)];
  }

  all(): Pair[] {
    return [this.#coldCalls("cold: all calls, with no literal", 0.75, undefined)];
  }

  async warm(round: number): Promise<Pair[]> {
    const tree = this.#tree;
    const [first, second] = this.#chooseCallees().typical.slice(2 * round);
    const resident = new Resident([`--threads=${threads}`]);
    const scan = { command: "scan", paths: tree.folder, noIgnore: true };
    const outlineScan = { ...scan, context: { includeContent: false } };
    await resident.ask(outlineScan);
    const again = await resident.ask(outlineScan);
    const changed = tree.files[tree.files.length >> 1] ?? "";
    const original = readFileSync(changed);
    writeFileSync(changed, `${original}\n`);
    const changedFile = await resident.ask(outlineScan).finally(() => writeFileSync(changed, original));
    await resident.ask({ ...scan, query: callsQuery(this.#tree, first) });
    const newLiteral = await resident.ask({ ...scan, query: callsQuery(this.#tree, second) });
    const changedQuery = await resident.ask({ ...scan, query: callsQuery(this.#tree, second, "arguments: (_)?") });
    await resident.close();
    const [outline, calls] = [astGrepOutline(tree, threads), astGrepCalls(tree, second, threads)];
    const filesOf = ({ output }: Timed): QueryResult[] => JSON.parse(output).result.files;
    for (const ours of [again, changedFile]) demand(filesOf(ours).length === tree.files.length, "a scan lost files");
    for (const ours of [newLiteral, changedQuery]) this.#compareCalls(filesOf(ours), calls);
    return [
      { title: "warm: the same scan", target: 10, ours: again, theirs: outline },
      { title: "warm: the same scan, one file changed", target: 10, ours: changedFile, theirs: outline },
      { title: "warm: calls of another function", target: 6, ours: newLiteral, theirs: calls },
      { title: "warm: changed query, same function", target: 30, ours: changedQuery, theirs: calls },
    ];
  }

  single(): Pair[] {
    const tree = this.#tree;
    if (!treeSpecs.some(({ language }) => language === tree.language)) return [];
    const ours = cold(this.#tree, outlineFlags, 1);
    return [
      { title: "cold: outline, one thread each", target: 1, ours, theirs: astGrepOutline(tree, 1) },
      { title: "cold: outline, one thread, against Universal Ctags", ours, theirs: ctags(tree) },
      { title: "cold: outline, one thread, against tree-sitter parse", ours, theirs: treeSitterParse(tree) },
    ];
  }

  /** What the tools found. */
  describe(): string {
    const { title, corpus, files, bytes, folder } = this.#tree;
    const differences = [...this.#differences].map((difference) => `\n  - ${difference.replace(`${folder}/`, "")}`);
    const shown = differences.slice(0, 5).join("");
    demand(differences.length <= this.#sharedCalls / 20, `${differences.length} matches differ:${shown}`);
    const calls = `${this.#sharedCalls} calls matched by both, ${differences.length} by only one.${shown}`;
    const tree = `${corpus.name} ${corpus.version}, ${files.length} files, ${rounded(bytes / 1e6)} MB`;
    return `- ${title} (${tree}): ${this.#outlineNote} ${this.#sharedCalls > 0 ? calls : ""}`;
  }

  #coldCalls(title: string, target: number, callee: string | undefined): Pair {
    const [ours, theirs] = [
      cold(this.#tree, ["query", callsQuery(this.#tree, callee)]),
      astGrepCalls(this.#tree, callee, threads),
    ];
    this.#compareCalls(jsonLines(ours.output), theirs);
    return { title, target, ours, theirs };
  }

  #compareCalls(ours: QueryResult[], theirs: Timed): void {
    const { both, differences } = compareCalls(ours, theirs.output);
    this.#sharedCalls += both;
    for (const difference of differences) this.#differences.add(difference);
  }

  #chooseCallees(): ReturnType<typeof chooseCallees> {
    this.#callees ??= chooseCallees(this.#tree, 2 * maxRounds);
    return this.#callees;
  }
}

/** How many rounds each group of rows gets. The slow ones vary least. */
const groups = { outline: maxRounds, rare: maxRounds, common: 3, all: 3, warm: 3, single: 3 };
type Group = keyof typeof groups;

/** `words` choose languages and groups of rows, as in `npm run bench -- native go ruby outline rare`. */
export async function run(words: string[] = []): Promise<void> {
  const specs = [...treeSpecs, ...moreTreeSpecs];
  const [languages, groupNames] = [specs.map(({ language }) => language), Object.keys(groups) as Group[]];
  const known = [...languages, ...groupNames];
  const unknown = words.find((word) => !known.includes(word));
  if (unknown) throw new Error(`There is no language or group of rows ${unknown}. There are: ${known.join(", ")}`);
  const chosen = <Name extends string>(names: Name[]): Name[] =>
    names.some((name) => words.includes(name)) ? names.filter((name) => words.includes(name)) : names;

  const bars: Bar[] = [];
  const notes: string[] = [];
  printHeader("tree", "work", "loraxd, ms", "other tool, ms", "times faster", "target");
  for (const spec of specs.filter(({ language }) => chosen(languages).includes(language))) {
    const contest = new Contest(installTree(spec));
    for (const group of chosen(groupNames)) {
      const pairs: Pair[] = [];
      for (let round = 0; round < groups[group]; round++) pairs.push(...(await contest[group](round)));
      for (const title of new Set(pairs.map((pair) => pair.title))) {
        const rounds = pairs.filter((pair) => pair.title === title);
        const [ours, theirs] = [rounds.map((pair) => pair.ours.ms), rounds.map((pair) => pair.theirs.ms)];
        const speedUps = ratios(theirs, ours);
        const [ratio, target] = [median(speedUps), rounds[0]?.target];
        const outcome = target ? verdict(`${target}`, ratio >= target) : "";
        printRow(spec.title, title, rounded(median(ours)), rounded(median(theirs)), withSpread(speedUps), outcome);
        if (target) bars.push({ label: `${spec.title}, ${title}`, ratio, target });
      }
    }
    notes.push(contest.describe());
  }
  console.log(`\n${notes.join("\n")}`);
  if (words.length === 0) writeFileSync(fromRoot("dist", "performance.svg"), chart(bars));
}
