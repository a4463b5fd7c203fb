// `Get-LoraxSegment -Recurse` against PowerShell's own parser, each in a new `pwsh`.
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { reference } from "../accuracy/languages/powershell.ts";
import { binaryPath } from "../build/compile.ts";
import { fromRoot } from "../build/root.ts";
import { condaTool } from "../build/tools.ts";
import { demand, median, printHeader, printRow, ratios, rounded, verdict, withSpread } from "./support/figures.ts";
import { type Timed, timeProcess } from "./support/processes.ts";
import { installTree } from "./support/trees.ts";

const rounds = 5;
const target = 4;
/** No package holds this much PowerShell, so the scripts are copied. Neither side gains from meeting a text twice. */
const leastBytes = 9.5e6;

export async function run(): Promise<void> {
  // PowerShell's own modules are mostly signatures, which are comments.
  const corpora = reference.corpora.filter(({ name }) => name !== "powershell");
  const trees = corpora.map((corpus) => installTree({ corpus, extensions: [".ps1", ".psm1"] }));
  const bytes = trees.reduce((total, tree) => total + tree.bytes, 0);
  const copies = Math.ceil(leastBytes / bytes);
  const folder = mkdtempSync(join(tmpdir(), "loraxd-bench-"));
  const script = fromRoot("scripts", "bench", "support", "powershell-parser.ps1");
  const list = (...module: string[]): Timed =>
    timeProcess(condaTool("pwsh", "powershell"), ["-NoProfile", "-File", script, folder, ...module]);
  process.env.LORAXD_PATH = binaryPath;
  const [ours, theirs]: [number[], number[]] = [[], []];
  try {
    for (let copy = 0; copy < copies; copy++) {
      for (const tree of trees) cpSync(tree.folder, join(folder, `${copy}`, tree.corpus.name), { recursive: true });
    }
    for (let round = 0; round < rounds; round++) {
      const [module, parser] = [list(fromRoot("src", "clients", "powershell", "LoraxStream")), list()];
      const counts = [module, parser].map(({ output }) => output.trim().split("\n").at(-1));
      demand(Number(counts[0]) > 0 && counts[0] === counts[1], `they found ${counts.join(" and ")} definitions`);
      ours.push(module.ms);
      theirs.push(parser.ms);
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  const faster = ratios(theirs, ours);
  const files = copies * trees.flatMap((tree) => tree.files).length;
  printHeader("scripts", "`Get-LoraxSegment`, ms", "`ParseFile` and `FindAll`, ms", "times faster", "target");
  printRow(
    `${files} files, ${rounded((copies * bytes) / 1e6)} MB (${copies} copies)`,
    rounded(median(ours)),
    rounded(median(theirs)),
    withSpread(faster),
    verdict(`${target}`, median(faster) >= target),
  );
}
