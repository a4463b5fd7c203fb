import { type ChildProcessWithoutNullStreams, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { binaryPath } from "../../build/compile.ts";

export interface Timed {
  ms: number;
  output: string;
}

/** Runs a whole process, and times it from its start to its exit. */
export function timeProcess(program: string, args: string[], input?: string): Timed {
  const started = performance.now();
  const { error, stdout, status, stderr } = spawnSync(program, args, { input, maxBuffer: 2 ** 30 });
  const ms = performance.now() - started;
  if (error) throw error;
  // Tools in grep's tradition use 1 for "nothing found" or "syntax errors".
  if (status !== 0 && status !== 1) throw new Error(`${program} exited with ${status}: ${stderr}`);
  return { ms, output: stdout.toString() };
}

/** A running loraxd. Its answers stay text, so that a timing holds none of the client's JSON parsing. */
export class Resident {
  readonly child: ChildProcessWithoutNullStreams;
  #chunks: Buffer[] = [];
  #onLine: (line: Buffer) => void = () => {};

  constructor(args: string[] = []) {
    this.child = spawn(binaryPath, args);
    this.child.stdout.on("data", (chunk: Buffer) => {
      let start = 0;
      for (let end = chunk.indexOf(10); end >= 0; end = chunk.indexOf(10, start)) {
        this.#onLine(Buffer.concat([...this.#chunks.splice(0), chunk.subarray(start, end)]));
        start = end + 1;
      }
      if (start < chunk.length) this.#chunks.push(chunk.subarray(start));
    });
  }

  /** Writes `text`, and hands each of the next `count` lines to `onLine`. */
  exchange(text: string, count: number, onLine: (line: Buffer, index: number) => void): Promise<void> {
    return new Promise((resolve) => {
      let seen = 0;
      this.#onLine = (line) => {
        onLine(line, seen);
        if (++seen === count) resolve();
      };
      this.child.stdin.write(text);
    });
  }

  async ask(request: object): Promise<Timed> {
    const text = `${JSON.stringify(request)}\n`;
    const timed = { ms: 0, output: "" };
    const started = performance.now();
    await this.exchange(text, 1, (line) => {
      timed.ms = performance.now() - started;
      timed.output = line.toString("latin1");
    });
    if (timed.output.startsWith('{"status":"error"')) throw new Error(timed.output);
    return timed;
  }

  async rss(): Promise<number> {
    return JSON.parse((await this.ask({ command: "ping" })).output).memoryUsage.rss;
  }

  async close(): Promise<void> {
    this.child.stdin.end();
    await once(this.child, "close");
  }
}
