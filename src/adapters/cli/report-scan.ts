import { Tally } from "../../services/operations/operation.ts";
import { scan } from "../../services/operations/scan.ts";
import type { Json } from "../../services/protocol/json.ts";
import { readRequest } from "../../services/protocol/read-request.ts";
import type { FileResult } from "../../services/protocol/results.ts";
import type { Services } from "../../services/services.ts";
import { renderResult } from "./render.ts";
import type { Terminal } from "./terminal.ts";

/** Output is gathered up to this, or until the results pause, to save system calls. */
const bufferLength = 32 * 1024;
const bufferMs = 20;

/**
 * Runs a scan and prints it. The exit code is grep's: 0 if something was found, 1 if not, 2 after an error.
 * For `check`, 1 says that there are syntax errors.
 */
export async function reportScan(
  request: { operation: string } & Record<string, unknown>,
  asJson: boolean,
  services: Services,
  terminal: Terminal,
): Promise<number> {
  const warned = new Set<string>();
  let found = false;
  let buffer = "";
  let timer: ReturnType<typeof setTimeout> | undefined;
  const flush = (): Promise<void> => {
    const text = buffer;
    buffer = "";
    clearTimeout(timer);
    timer = undefined;
    return terminal.print(text);
  };
  const warn = ({ file, warnings = [] }: FileResult): void => {
    for (const { code, message } of warnings) {
      if (code !== "QueryRewritten") terminal.note("warning", `${file}: ${message}`);
      else if (!warned.has(message)) terminal.note("warning", message);
      warned.add(message);
    }
  };
  const emit = (json: Json<FileResult>): void | Promise<void> => {
    const result = asJson && found ? undefined : json.parse();
    found ||= result !== undefined && countOf(result) > 0;
    if (result && !asJson) warn(result);
    buffer += result && !asJson ? renderResult(result, terminal.paint) : `${json.text}\n`;
    if (buffer.length > bufferLength) return flush();
    // A failure here comes again at the next write, which is awaited.
    timer ??= setTimeout(() => flush().catch(() => {}), bufferMs);
  };
  const summary = await scan.run(readRequest(scan.input, { ...request, stream: true }), {
    services,
    signal: new AbortController().signal,
    tally: new Tally(),
    emit,
    progress: (done, total) => terminal.progress(done, total),
  });
  await flush();
  terminal.clearProgress();
  const { errors, skipped } = summary.parse();
  for (const error of errors) terminal.error(error);
  for (const { reason, count, examples } of skipped) {
    terminal.note("skipped", `${count} ${reason} (${examples.join(", ")}${count > examples.length ? ", ..." : ""})`);
  }
  if (errors.length > 0) return 2;
  return found === (request.operation === "check") ? 1 : 0;
}

function countOf(result: FileResult): number {
  if ("segments" in result) return result.segmentCount;
  if ("queryResults" in result) return result.captureCount;
  return "nodes" in result ? result.nodeCount : result.diagnostics.length;
}
