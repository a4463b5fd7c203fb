// The outline of one tiny file, which is all start-up: the process, a worker, the runtime, a grammar and its rules.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { binaryPath } from "../build/compile.ts";
import { demand, median, printHeader, printRow, ratios, rounded, withSpread } from "./support/figures.ts";
import { astGrep } from "./support/peers.ts";
import { timeProcess } from "./support/processes.ts";

const sources = {
  "a.py": "def first(): pass\n",
  "a.ts": "function first() {}\n",
  "a.cpp": "void first() {}\n",
  "a.kt": "fun first() {}\n",
};

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "loraxd-bench-"));
  printHeader("outline of", "loraxd, ms", "ast-grep, ms", "times as long");
  for (const [name, text] of Object.entries(sources)) {
    const args = ["outline", join(folder, name)];
    writeFileSync(join(folder, name), text);
    const ours: number[] = [];
    const theirs: number[] = [];
    for (let round = 0; round < 21; round++) {
      const { ms, output } = timeProcess(binaryPath, args);
      demand(output.includes("function first"), `${name} has no outline`);
      ours.push(ms);
      theirs.push(astGrep(args).ms);
    }
    printRow(name, rounded(median(ours)), rounded(median(theirs)), withSpread(ratios(ours, theirs)));
  }
  rmSync(folder, { recursive: true });
}
