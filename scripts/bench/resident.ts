// What staying resident gains, and what it costs in start-up and memory.
import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { binaryPath } from "../build/compile.ts";
import { run as runProgram } from "../build/run.ts";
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
import { cTree, installTree } from "./support/trees.ts";

const smallBytes = 4096;
const parseLine = (file: string): string => `${JSON.stringify({ command: "parse", file })}\n`;

async function startUp(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "loraxd-bench-"));
  writeFileSync(join(folder, "empty.js"), "");
  runProgram("bun", ["build", "--compile", "empty.js", "--outfile=empty"], { cwd: folder, stdio: "ignore" });
  const empty: number[] = [];
  const pong: number[] = [];
  for (let round = 0; round < 41; round++) {
    empty.push(timeProcess(join(folder, "empty"), []).ms);
    const started = performance.now();
    const resident = new Resident();
    await resident.ask({ command: "ping" });
    pong.push(performance.now() - started);
    await resident.close();
  }
  rmSync(folder, { recursive: true });
  const slower = ratios(pong, empty);
  const figures = `${rounded(median(pong))} ms against ${rounded(median(empty))} ms`;
  printRow(
    "first `pong`, against an empty Bun program",
    figures,
    withSpread(slower),
    verdict("at most 3", median(slower) <= 3),
  );
}

/** Each resident run includes its own start, and meets each file once, so no cache helps it. */
async function againstProcessPerFile(files: string[]): Promise<void> {
  const separate: number[] = [];
  const inTurn: number[] = [];
  const pipelined: number[] = [];
  const requests = files.map(parseLine);
  for (let round = 0; round < 5; round++) {
    const sample = requests.filter((_, index) => index % 10 === round);
    separate.push(sample.reduce((total, line) => total + timeProcess(binaryPath, [], line).ms, 0) / sample.length);
    const { ms, output } = timeProcess(binaryPath, [], requests.join(""));
    demand(output.split('{"status":"ok"').length === files.length + 1, "a file was not parsed");
    pipelined.push(ms / files.length);
    const started = performance.now();
    const resident = new Resident();
    for (const file of files) await resident.ask({ command: "parse", file });
    await resident.close();
    inTurn.push((performance.now() - started) / files.length);
  }
  for (const [how, times] of Object.entries({ "sent without waiting": pipelined, "waiting for each": inTurn })) {
    const faster = ratios(separate, times);
    const figures = `${rounded(median(times))} ms a file against ${rounded(median(separate))} ms`;
    const title = `${files.length} small files, ${how}, against a process for each`;
    printRow(title, figures, withSpread(faster), verdict("at least 40", median(faster) >= 40));
  }
}

async function roundTrip(files: string[]): Promise<void> {
  const resident = new Resident(["--cache-mb=0"]);
  const rounds: { parse: number; ping: number; itself: number }[] = [];
  for (let round = 0; round < 6; round++) {
    const times = { parse: [] as number[], ping: [] as number[], itself: [] as number[] };
    for (const file of files) {
      times.ping.push((await resident.ask({ command: "ping" })).ms);
      const { ms, output } = await resident.ask({ command: "parse", file });
      times.parse.push(ms);
      times.itself.push(JSON.parse(output).result.parseTime);
    }
    if (round > 0) rounds.push({ parse: median(times.parse), ping: median(times.ping), itself: median(times.itself) });
  }
  await resident.close();
  const used = rounds.map(({ parse, ping, itself }) => parse / (3 * ping + itself));
  const of = (key: "parse" | "ping" | "itself"): string => rounded(median(rounds.map((round) => round[key])));
  const figures = `${of("parse")} ms against 3 x ${of("ping")} + ${of("itself")} ms`;
  printRow(
    "one uncached `parse`, against 3 pings and the parse itself",
    figures,
    withSpread(used),
    verdict("under 1", median(used) < 1),
  );
}

async function memory(files: string[], flags: string[]): Promise<void> {
  const resident = new Resident(["--threads=1", ...flags]);
  const after: number[] = [];
  for (let count = 1; count <= 20_000; count++) {
    await resident.ask({ command: "parse", file: files[count % files.length] });
    if (count === 2000 || count === 20_000) after.push(await resident.rss());
  }
  await resident.close();
  const [early = 0, late = 0] = after;
  const title = `memory after 20,000 requests against 2,000: one worker, ${flags.length > 0 ? "no cache" : "with the cache"}`;
  const figures = `${megabytes(late)} against ${megabytes(early)}`;
  printRow(title, figures, rounded(late / early), verdict("at most 1.2", late / early <= 1.2));
}

export async function run(): Promise<void> {
  const { files } = installTree(cTree);
  const small = files.filter((file) => statSync(file).size <= smallBytes);
  printHeader("measure", "figures", "ratio", "target");
  await startUp();
  await againstProcessPerFile(small);
  await roundTrip(small);
  const oneLanguage = files.filter((file) => file.endsWith(".c"));
  await memory(oneLanguage, ["--cache-mb=0"]);
  await memory(oneLanguage, []);
}
