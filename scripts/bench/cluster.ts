// Runs the examples of docs/scaling.md, kills one task in each, and compares their lines with one process's.
import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { binaryPath } from "../build/compile.ts";
import { fromRoot } from "../build/root.ts";
import { condaTool, debianTool } from "../build/tools.ts";
import { demand, printHeader, printRow, verdict } from "./support/figures.ts";
import { timeProcess } from "./support/processes.ts";
import { installTree, treeSpecs } from "./support/trees.ts";

const command = ["calls", "--name", "len"];

const linesOf = (text: string): string[] => text.split("\n").filter(Boolean).sort();

/** Stands for loraxd. The first run that finds something is killed, after a part of its output has gone out. */
function writeFlakyProgram(path: string, marker: string): void {
  const script = `#!/bin/sh
found=$("${binaryPath}" "$@"); code=$?
if [ $code -eq 0 ] && mkdir "${marker}" 2>/dev/null; then printf %s "$found" | head -c 300; kill -9 $$; fi
[ -z "$found" ] || printf '%s\\n' "$found"
exit $code
`;
  writeFileSync(path, script, { mode: 0o755 });
}

function runQuietly(program: string, args: string[], input: string, env: object): string {
  const options = { input, encoding: "utf8", maxBuffer: 2 ** 28, env: { ...process.env, ...env } } as const;
  const { status, stdout, stderr } = spawnSync(program, args, options);
  demand(status === 0, `${program} exited with ${status}: ${stderr.slice(-3000)}`);
  return stdout;
}

function withParallel(program: string, folders: string[]): string {
  debianTool("parallel", "parallel");
  return runQuietly(fromRoot("examples", "scaling", "parallel.sh"), command, folders.join("\n"), { LORAXD: program });
}

function withSpark(program: string, files: string[], scratch: string): string {
  debianTool("java", "default-jre-headless");
  const submit = condaTool("spark-submit", "pyspark=4.1.2");
  const [list, output] = [join(scratch, "paths.txt"), mkdtempSync(join(scratch, "spark-"))];
  writeFileSync(list, files.join("\n"));
  // Two executors, each a process of its own with one core.
  const cluster = ["--master", "local-cluster[2,1,1024]", "--conf", "spark.ui.enabled=false"];
  const job = [fromRoot("examples", "scaling", "spark.py"), program, list, join(output, "out"), ...command];
  const env = {
    PATH: dirname(submit) + delimiter + process.env.PATH,
    SPARK_LOCAL_IP: "127.0.0.1",
    SPARK_SCALA_VERSION: "2.13",
  };
  runQuietly(submit, [...cluster, ...job], "", env);
  const parts = readdirSync(join(output, "out")).filter((name) => name.startsWith("part-"));
  return parts.map((name) => readFileSync(join(output, "out", name), "utf8")).join("");
}

export async function run(): Promise<void> {
  const trees = treeSpecs.map(installTree);
  const [folders, files] = [trees.map(({ folder }) => folder), trees.flatMap((tree) => tree.files)];
  const right = linesOf(timeProcess(binaryPath, [...command, "--json", ...folders]).output);
  const scratch = mkdtempSync(join(tmpdir(), "loraxd-bench-"));
  const runners = {
    "GNU parallel": (program: string) => withParallel(program, folders),
    "Spark, two executors": (program: string) => withSpark(program, files, scratch),
  };
  try {
    printHeader("runner", "tasks", "lines", "target");
    for (const [title, runWith] of Object.entries(runners)) {
      const [flaky, marker] = [join(scratch, "flaky"), join(scratch, `killed in ${title}`)];
      writeFlakyProgram(flaky, marker);
      for (const program of [binaryPath, flaky]) {
        const lines = linesOf(runWith(program));
        const outcome = verdict("those of one process", Bun.deepEquals(lines, right));
        printRow(
          title,
          program === flaky ? "one killed" : "all succeed",
          `${lines.length} of ${right.length}`,
          outcome,
        );
      }
      demand(existsSync(marker), "no task was killed");
    }
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
