// The entry of streaming_query_parser.js: the stdio protocol and its workers, in one file that Node runs anywhere.
import { isMainThread } from "node:worker_threads";
import { LoraxError } from "./core/errors.ts";
import { isClosedPipe } from "./host/closed-pipe.ts";

async function serve(): Promise<number> {
  const { commonFlags, createServices } = await import("./commands/common-flags.ts");
  const { readArguments } = await import("./commands/read-arguments.ts");
  const { stdio } = await import("./commands/stdio.ts");
  const { help: _help, version: _version, ...flags } = commonFlags;
  const args = readArguments(process.argv.slice(2), flags);
  return stdio.run(args, createServices(args, false));
}

function report(error: unknown): number {
  if (isClosedPipe(error)) return 0;
  console.error(LoraxError.from(error).message);
  return 2;
}

if (isMainThread) void serve().catch(report).then(process.exit);
else void import("./worker.ts");
