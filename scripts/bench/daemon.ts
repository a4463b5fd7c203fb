// The daemon under load: many clients at once, health during a scan, memory over many cycles, and stalled readers.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { connectDaemon } from "../../src/clients/typescript/daemon/index.ts";
import type { ScanResult } from "../../src/services/protocol/results.ts";
import { type Finder, protocols, queryFor, runSession } from "./daemon/clients.ts";
import { type Addresses, post, withDaemon } from "./daemon/running-daemon.ts";
import { largeFile, stalledReaders } from "./daemon/stalled-readers.ts";
import { demand, median, megabytes, printHeader, printRow, rounded, verdict } from "./support/figures.ts";
import { cTree, installTree } from "./support/trees.ts";

const clientCount = 64;
const questionsEach = 40;
const cycles = 1000;

/** No two are alike, so that a crossed answer shows. */
const definition = (client: number, question: number): string => `def f${question}(): return "${client}/${question}"`;

function writeFiles(folder: string, count: number): void {
  mkdirSync(folder, { recursive: true });
  for (let client = 0; client < count; client++) {
    const lines = Array.from({ length: questionsEach }, (_, question) => `${definition(client, question)}\n`);
    writeFileSync(join(folder, `${client}.py`), lines.join(""));
  }
}

async function manyClients(addresses: Addresses): Promise<void> {
  const connecting = Array.from({ length: clientCount }, (_, client) =>
    protocols[client % protocols.length]?.(addresses),
  );
  const finders = (await Promise.all(connecting)) as Finder[];
  let [right, crossed] = [0, 0];
  const started = performance.now();
  await Promise.all(
    finders.map(async (finder, client) => {
      for (let question = 0; question < questionsEach; question++) {
        const answer = await finder.find(`${client}.py`, `f${question}`).catch(() => []);
        if (answer.join() === definition(client, question)) right++;
        else if (answer.length > 0) crossed++;
      }
      await finder.close();
    }),
  );
  const total = clientCount * questionsEach;
  const rate = rounded(total / ((performance.now() - started) / 1000));
  const figures = `${total} queries, ${total - right - crossed} lost, ${crossed} crossed; ${rate} a second`;
  printRow(
    `${clientCount} clients over gRPC, REST and MCP`,
    figures,
    "",
    verdict("none lost or crossed", right === total),
  );
}

async function healthDuringScan(addresses: Addresses): Promise<void> {
  const timeHealth = async (): Promise<number> => {
    const sent = performance.now();
    const response = await fetch(`${addresses.REST}/api/health`);
    demand((await response.json()).status === "UP", "health did not answer");
    return performance.now() - sent;
  };
  await timeHealth();
  const started = performance.now();
  let scanning = true;
  const scan = post<ScanResult>(addresses, "scan", { paths: ["."], operation: "check", noIgnore: true }).finally(() => {
    scanning = false;
  });
  const times: number[] = [];
  while (scanning) {
    times.push(await timeHealth());
    await Bun.sleep(5);
  }
  const title = `health during a scan of ${(await scan).files.length} files (${rounded((performance.now() - started) / 1000)} s)`;
  const slowest = Math.max(...times);
  const figures = `${times.length} calls, median ${rounded(median(times))} ms, slowest ${rounded(slowest)} ms`;
  printRow(title, figures, "", verdict("all under 100 ms", slowest < 100));
}

async function openRunClose(addresses: Addresses): Promise<void> {
  const client = await connectDaemon({ socket: addresses.gRPC });
  const memory: number[] = [];
  // The first few hundred grow the heaps and fill the caches.
  const warmUp = 300;
  for (let cycle = -warmUp + 1; cycle <= cycles; cycle++) {
    const { id } = await client.openWorkspace();
    // Few queries, since ever new ones would fill the result cache, whose growth would hide a leak.
    const found = await runSession(client, id, queryFor(`f${Math.abs(cycle) % 8}`));
    demand(found.length === 4, `cycle ${cycle} found ${found.length} functions`);
    await client.closeWorkspace(id);
    if (cycle > 0) memory.push((await client.info()).rssBytes);
  }
  const { workspaceCount, sessionCount, executionCount } = await client.info();
  client.close();
  demand(workspaceCount + sessionCount + executionCount === 0, "something stayed open");
  const fifths = [0, 1, 2, 3, 4].map((part) => median(memory.slice((part * cycles) / 5, ((part + 1) * cycles) / 5)));
  const growth = (fifths[4] ?? 0) / (fifths[0] ?? 0);
  const title = `memory in each fifth of ${cycles} open-run-close cycles (after ${warmUp}), and the last against the first`;
  printRow(title, fifths.map(megabytes).join(", "), rounded(growth), verdict("at most 1.2", growth <= 1.2));
}

export async function run(): Promise<void> {
  const corpus = installTree(cTree).folder;
  const scratch = mkdtempSync(join(tmpdir(), "loraxd-"));
  try {
    writeFiles(join(scratch, "many"), clientCount);
    writeFiles(join(scratch, "few"), 4);
    printHeader("measure", "figures", "ratio", "target");
    await withDaemon(join(scratch, "many"), manyClients);
    await withDaemon(corpus, healthDuringScan);
    await withDaemon(join(scratch, "few"), openRunClose);
    writeFileSync(join(scratch, largeFile.name), largeFile.text);
    await withDaemon(scratch, stalledReaders);
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
