// How time and memory follow the number of threads and of files.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { defaultSettings } from "../../src/services/settings.ts";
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
import { Resident, timeProcess } from "./support/processes.ts";
import { cTree, installTree, type SourceTree, treeSpecs } from "./support/trees.ts";

const copies = 10;

function twoThreads(title: string, folder: string, rounds: number): void {
  const outline = (threads: number): number =>
    timeProcess(binaryPath, ["outline", "--json", "--no-content", `--threads=${threads}`, folder]).ms;
  const pairs = Array.from({ length: rounds }, () => ({ one: outline(1), two: outline(2) }));
  const [one, two] = [pairs.map((pair) => pair.one), pairs.map((pair) => pair.two)];
  const faster = ratios(one, two);
  const figures = `${rounded(median(two))} ms against ${rounded(median(one))} ms`;
  printRow(
    `two threads against one: ${title}`,
    figures,
    withSpread(faster),
    verdict("at least 1.7", median(faster) >= 1.7),
  );
}

/** A streamed scan, with content and the default cache, from the process's start. */
async function streamedScan(folder: string, fileCount: number): Promise<{ ms: number; rss: number }> {
  const started = performance.now();
  const resident = new Resident();
  let last = "";
  await resident.exchange(
    `${JSON.stringify({ command: "scan", paths: folder, stream: true })}\n`,
    fileCount + 1,
    (line, index) => {
      if (index === fileCount) last = line.toString();
    },
  );
  const ms = performance.now() - started;
  demand(JSON.parse(last).stats.filesProcessed === fileCount, "a scan lost files");
  const rss = await resident.rss();
  await resident.close();
  return { ms, rss };
}

async function tenTimesTheFiles({ folder, files }: SourceTree, larger: string): Promise<void> {
  const small: { ms: number; rss: number }[] = [];
  const large: typeof small = [];
  for (let round = 0; round < 3; round++) {
    small.push(await streamedScan(folder, files.length));
    large.push(await streamedScan(larger, files.length * copies));
  }
  const [smallMs, largeMs] = [small.map(({ ms }) => ms), large.map(({ ms }) => ms)];
  const slower = ratios(largeMs, smallMs);
  const times = `${rounded(median(largeMs))} ms against ${rounded(median(smallMs))} ms`;
  printRow("ten times the files: time", times, withSpread(slower), verdict("at most 11", median(slower) <= 11));
  const [before, after] = [median(small.map(({ rss }) => rss)), median(large.map(({ rss }) => rss))];
  const { cacheBytes } = defaultSettings();
  const outcome = verdict(`at most ${megabytes(cacheBytes)} more`, after - before <= cacheBytes);
  printRow(
    "ten times the files: memory",
    `${megabytes(after)} against ${megabytes(before)}`,
    rounded(after / before),
    outcome,
  );
}

export async function run(): Promise<void> {
  printHeader("measure", "figures", "ratio", "target");
  for (const { title, folder } of treeSpecs.map(installTree)) twoThreads(title, folder, 5);
  const tree = installTree(cTree);
  const larger = mkdtempSync(join(tmpdir(), "loraxd-bench-"));
  try {
    for (let copy = 0; copy < copies; copy++) cpSync(tree.folder, join(larger, `${copy}`), { recursive: true });
    twoThreads("ten copies of the C tree", larger, 3);
    await tenTimesTheFiles(tree, larger);
  } finally {
    rmSync(larger, { recursive: true });
  }
}
