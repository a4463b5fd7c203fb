// `references` in a new process with the index on disk, against ast-grep's search for the same calls.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { join } from "node:path";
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
import { astGrep } from "./support/peers.ts";
import { type Timed, timeProcess } from "./support/processes.ts";
import { installTree, type TreeSpec } from "./support/trees.ts";

const goSources: TreeSpec = {
  language: "go",
  title: "Go",
  corpus: { registry: "debian", name: "golang-1.19-src", version: "1.19.8-2", folder: "usr/share/go-1.19/src" },
  extensions: [".go"],
  call: { node: "call_expression", field: "function" },
  targets: { outline: 1, rare: 4 },
};

/** From a few dozen calls to a few thousand. */
const names = ["hex.EncodeToString", "strings.HasPrefix", "fmt.Sprintf"];
const target = 8;

const linesOf = ({ output }: Timed): string[] => output.trimEnd().split("\n");

/** Alone, `a.b($$$)` would parse as a conversion. */
function searchFor(name: string): string[] {
  return ["run", "--lang=go", `--pattern=func f() { ${name}($$$) }`, "--selector=call_expression", "--json=stream"];
}

export async function run(): Promise<void> {
  const { folder, bytes } = installTree(goSources);
  const scratch = mkdtempSync(join(tmpdir(), "loraxd-bench-"));
  const before = process.env.LORAXD_INDEX_DIR;
  process.env.LORAXD_INDEX_DIR = scratch;
  try {
    timeProcess(binaryPath, ["index", "--no-ignore", folder]);
    printHeader(`Go's sources, ${megabytes(bytes)}`, "calls", "loraxd, ms", "ast-grep, ms", "ratio", "target");
    for (const name of names) {
      const pairs = Array.from({ length: 3 }, () => ({
        ours: timeProcess(binaryPath, ["references", "--json", "--no-ignore", name, folder]),
        theirs: astGrep([...searchFor(name), `-j${availableParallelism()}`, folder]),
      }));
      const { ours, theirs } = pairs[0] as (typeof pairs)[number];
      const calls = linesOf(ours).filter((line) => line.includes('"kind":"call"')).length;
      demand(calls > 0.9 * linesOf(theirs).length, `${name}: ${calls} calls against ${linesOf(theirs).length}`);
      const times = (side: "ours" | "theirs"): number[] => pairs.map((pair) => pair[side].ms);
      const faster = ratios(times("theirs"), times("ours"));
      const figures = [
        `${calls}`,
        rounded(median(times("ours"))),
        rounded(median(times("theirs"))),
        withSpread(faster),
      ];
      printRow(name, ...figures, verdict(`at least ${target}`, median(faster) >= target));
    }
  } finally {
    process.env.LORAXD_INDEX_DIR = before ?? "";
    rmSync(scratch, { recursive: true });
  }
}
