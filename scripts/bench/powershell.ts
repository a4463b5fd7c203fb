// The PowerShell module against a process for each file, and where the module's time goes.
import { copyFileSync, mkdtempSync, rmSync, statSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { binaryPath } from "../build/compile.ts";
import { fromRoot } from "../build/root.ts";
import { condaTool } from "../build/tools.ts";
import { outputOf } from "../corpus/output-of.ts";
import { demand, median, printHeader, printRow, rounded, verdict, withSpread } from "./support/figures.ts";
import { installTree, treeSpecs } from "./support/trees.ts";

const fileCount = 1000;
const smallBytes = 4096;
const rounds = 5;
const target = 40;

type Step = "import" | "module" | "cached" | "server" | "json" | "listing" | "processes";
type Times = Record<Step, number[]>;

/** Evenly spaced, so that each language has its share. */
function sample(files: string[]): string[] {
  demand(files.length >= fileCount, `there are only ${files.length} files`);
  return Array.from({ length: fileCount }, (_, index) => files[Math.floor((index * files.length) / fileCount)] ?? "");
}

function measure(files: string[]): Times {
  const folder = mkdtempSync(join(tmpdir(), "loraxd-bench-"));
  try {
    for (const [index, file] of files.entries()) copyFileSync(file, join(folder, `${index}-${basename(file)}`));
    const script = fromRoot("scripts", "bench", "support", "powershell.ps1");
    const module = fromRoot("src", "clients", "powershell", "LoraxStream");
    const args = ["-NoProfile", "-File", script, module, folder, String(rounds)];
    const printed = outputOf(condaTool("pwsh", "powershell"), args, {
      env: { ...process.env, LORAXD_PATH: binaryPath },
    });
    const { times, segments }: { times: Times; segments: number[] } = JSON.parse(printed);
    demand(new Set(segments).size === 1, `the ways found ${segments.join(", ")} segments`);
    return times;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

export async function run(): Promise<void> {
  const sizeOf = (file: string): number => statSync(file).size;
  const all = treeSpecs.flatMap((spec) => installTree(spec).files).filter((file) => sizeOf(file) > 0);
  const small = sample(all.filter((file) => sizeOf(file) < smallBytes));
  const mixed = sample(all);
  const results = [measure(small), measure(mixed)];
  const row = (title: string, cell: (times: Times) => string): void => printRow(title, ...results.map(cell));
  const meanSize = (files: string[]): string =>
    `${rounded(files.reduce((total, file) => total + sizeOf(file), 0) / fileCount / 1000)} kB each`;

  printHeader("1,000 files, ms", `under 4 KiB (${meanSize(small)})`, `any size (${meanSize(mixed)})`);
  row("a process for each file, from a tenth of them", (times) => rounded(median(times.processes)));
  row("`Get-ChildItem \\| Invoke-LoraxStreamQuery`, with loraxd's start", (times) => withSpread(times.module));
  row("times faster", (times) => {
    const gain = median(times.processes) / median(times.module);
    return `${rounded(gain)}; ${verdict(String(target), gain >= target)}`;
  });
  row("loraxd alone, from start to exit", (times) => withSpread(times.server));
  row("PowerShell's side alone: the same again, from loraxd's cache", (times) => withSpread(times.cached));
  row("of that, `ConvertFrom-Json`", (times) => withSpread(times.json));
  row("of that, `Get-ChildItem`", (times) => withSpread(times.listing));
  row("`Import-Module`, once", (times) => rounded(median(times.import)));
}
