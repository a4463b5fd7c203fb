// A server for -ParserScript that does one thing at a time. It knows only the four original commands, unless
// MOCK_CANCELS is set. A file's name says what to do with it, and each request is noted in MOCK_LOG.
import { appendFileSync, writeSync } from "node:fs";
import { basename } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

const { MOCK_CANCELS, MOCK_LOG, MOCK_FAULT } = process.env;
const received = [];
let release;
let queue = Promise.resolve();

async function answer(request) {
  const { command, file = "" } = request;
  if (command === "ping" && MOCK_FAULT === "first line" && received.length === 1) return { status: "error" };
  if (command === "ping") return { status: "pong", protocolVersion: MOCK_CANCELS && 1 };
  if (command === "shutdown") return { status: "shutdown", finalStats: { requests: received.length } };
  if (command === "cancel") return { status: MOCK_CANCELS ? "ok" : "error" };
  const name = basename(file);
  if (name === "crash") process.exit(7);
  if (name === "late") await sleep(1500);
  if (name === "hang" && !request.cancelled) await new Promise((resolve) => (release = resolve));
  while (name === "needs-company" && received.length < 6) await sleep(10);
  if (name === "noisy") {
    process.stderr.write("x".repeat(1 << 20));
    console.log("a line of log");
  }
  return { status: "ok", result: { file, name, padding: name.startsWith("big") ? "x".repeat(300_000) : undefined } };
}

/** Blocks while the pipe is full, and so reads nothing meanwhile. */
function writeAll(text) {
  for (let rest = Buffer.from(text); rest.length > 0; ) {
    try {
      rest = rest.subarray(writeSync(1, rest));
    } catch (error) {
      if (error.code !== "EAGAIN") throw error;
    }
  }
}

if (MOCK_FAULT === "no start") throw new Error("the mock refuses to start");
if (MOCK_FAULT === "no exit") setInterval(() => {}, 1000);
if (MOCK_LOG) appendFileSync(MOCK_LOG, `pid ${process.pid}\n`);

createInterface({ input: process.stdin }).on("line", (line) => {
  if (MOCK_FAULT === "silent") return;
  const request = JSON.parse(line.trim());
  received.push(request);
  if (MOCK_LOG) appendFileSync(MOCK_LOG, `${request.command} ${basename(request.file ?? "")}\n`);
  if (request.command === "cancel" && MOCK_CANCELS) {
    for (const earlier of received) earlier.cancelled = true;
    release?.();
  }
  queue = queue.then(async () => {
    const text = JSON.stringify(await answer(request));
    writeAll(`${request.file?.endsWith("garbled") ? text.slice(0, 20) : text}\n`);
  });
});
