// A new process with the index on disk, and a tree of 50,000 files.
import { appendFileSync, copyFileSync, mkdirSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { binaryPath } from "../build/compile.ts";
import {
  demand,
  median,
  megabytes,
  printHeader,
  printRow,
  ratios,
  rounded,
  verdict,
  withSpread,
} from "./support/figures.ts";
import { astGrepOutline } from "./support/peers.ts";
import { Resident, timeProcess } from "./support/processes.ts";
import { installTree, type SourceTree, treeSpecs } from "./support/trees.ts";

const rounds = [0, 1, 2, 3, 4];
const manyFiles = 50_000;
const smallFileBytes = 4096;
const outlineFlags = ["outline", "--json", "--no-content"];

const withoutTimes = (output: string): string => output.replace(/"parseTime":[\d.]+/g, "");

function againstAstGrep(tree: SourceTree): void {
  const { title, folder, bytes } = tree;
  const parsed = timeProcess(binaryPath, [...outlineFlags, folder]).output;
  timeProcess(binaryPath, ["index", folder]);
  const pairs = rounds.map(() => ({
    ours: timeProcess(binaryPath, [...outlineFlags, folder]),
    theirs: astGrepOutline(tree, availableParallelism()).ms,
  }));
  demand(withoutTimes(pairs[0]?.ours.output ?? "") === withoutTimes(parsed), "the index changed an outline");
  const [ours, theirs] = [pairs.map((pair) => pair.ours.ms), pairs.map((pair) => pair.theirs)];
  const [faster, target] = [ratios(theirs, ours), bytes < 5e6 ? 3 : 5];
  const figures = `${rounded(median(ours))} ms against ${rounded(median(theirs))} ms`;
  printRow(
    `outline with an index: ${title}`,
    figures,
    withSpread(faster),
    verdict(`${target}`, median(faster) >= target),
  );
}

/** Copies of the trees' small files, 50 to a folder. */
function makeManyFiles(trees: SourceTree[], folder: string): { last: string; bytes: number } {
  const small = trees.flatMap(({ files }) => files).filter((file) => statSync(file).size <= smallFileBytes);
  const made = { last: "", bytes: 0 };
  for (let count = 0; count < manyFiles; count++) {
    const source = small[count % small.length] as string;
    const inner = join(folder, `${Math.floor(count / 2500)}`, `${Math.floor(count / 50)}`);
    mkdirSync(inner, { recursive: true });
    made.last = join(inner, `${count}-${basename(source)}`);
    copyFileSync(source, made.last);
    made.bytes += statSync(source).size;
  }
  return made;
}

function printRun(title: string, args: string[]): void {
  const started = performance.now();
  const options = { stdout: "ignore", stderr: "ignore", env: process.env } as const;
  const { exitCode, resourceUsage } = Bun.spawnSync([binaryPath, ...args], options);
  demand(exitCode === 0, `${title} failed`);
  const figures = `${rounded((performance.now() - started) / 1000)} s, at most ${megabytes(resourceUsage.maxRSS)}`;
  printRow(title, figures, "", verdict("under 500 MB", resourceUsage.maxRSS < 500e6));
}

async function onManyFiles(trees: SourceTree[], folder: string): Promise<void> {
  const { last, bytes } = makeManyFiles(trees, folder);
  printRun(`index 50,000 files (${megabytes(bytes)})`, ["index", folder]);
  const status = JSON.parse(timeProcess(binaryPath, ["index", "--status", "--json", folder]).output);
  demand(status.files === manyFiles, "the index lacks files");
  printRow("the size of that index", megabytes(status.bytes), `${rounded(status.bytes / bytes)} of the source`, "");
  appendFileSync(last, "\n");
  printRun("outline them, after one changed", [...outlineFlags, folder]);

  const resident = new Resident();
  const request = { command: "symbols", name: "parse", paths: folder };
  const first = await resident.ask(request);
  const again: number[] = [];
  for (const _ of rounds) again.push((await resident.ask(request)).ms);
  const rss = await resident.rss();
  await resident.close();
  printRow("`symbols` in a new process", `${rounded(first.ms)} ms`, "", "");
  printRow(
    "`symbols` again, all unchanged",
    `${withSpread(again)} ms, ${megabytes(rss)}`,
    "",
    verdict("under 500 MB", rss < 500e6),
  );
}

export async function run(): Promise<void> {
  const scratch = mkdtempSync(join(tmpdir(), "loraxd-bench-"));
  const before = process.env.LORAXD_INDEX_DIR;
  process.env.LORAXD_INDEX_DIR = join(scratch, "index");
  try {
    printHeader("measure", "figures", "ratio", "target");
    const trees = treeSpecs.map(installTree);
    for (const tree of trees) againstAstGrep(tree);
    await onManyFiles(trees, join(scratch, "many"));
  } finally {
    process.env.LORAXD_INDEX_DIR = before ?? "";
    rmSync(scratch, { recursive: true });
  }
}
