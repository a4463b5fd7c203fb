import { restartWithJitSettings } from "./host/jit-settings.ts";
import { readsManyFiles } from "./host/reads-many-files.ts";

if (readsManyFiles(process.argv.slice(2))) restartWithJitSettings();
const { runCommandLine } = await import("./commands/run-command-line.ts");
// An explicit exit, because an open stdin or a worker that is stuck in a parser would keep the process alive.
process.exit(await runCommandLine(process.argv.slice(2)));
