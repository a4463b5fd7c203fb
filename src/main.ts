import { restartWithJitSettings } from "./host/jit-settings.ts";

// These end before compiled code pays for itself. A resident process is better off with the defaults.
if (process.argv[2] === "outline" || process.argv[2] === "query") restartWithJitSettings();
const { runCommandLine } = await import("./commands/run-command-line.ts");
// An explicit exit, because an open stdin or a worker that is stuck in a parser would keep the process alive.
process.exit(await runCommandLine(process.argv.slice(2)));
