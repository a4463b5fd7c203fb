import { fromRoot } from "./root.ts";
import { run } from "./run.ts";

export const binaryPath: string = fromRoot("dist", process.platform === "win32" ? "loraxd.exe" : "loraxd");

/** Compiles the executable. `extraFlags` choose another platform. */
export function compile(outfile: string = binaryPath, extraFlags: string[] = []): void {
  const flags = [
    "--compile",
    "--bytecode",
    "--format=esm",
    "--splitting",
    "--minify",
    // Leaves out the parts of the runtime that we never call, which halves the download.
    "--trim",
    // It runs in users' folders, whose .env and bunfig.toml are not ours to load.
    "--no-compile-autoload-dotenv",
    "--no-compile-autoload-bunfig",
    // Stderr stays empty: a client may never read it.
    "--compile-exec-argv=--no-warnings",
    '--define=BUNDLED_WORKER="./worker.js"',
  ];
  const entries = ["src/main.ts", "src/worker.ts"];
  run("bun", ["build", ...flags, ...extraFlags, ...entries, `--outfile=${outfile}`], {
    stdio: ["ignore", "ignore", 2],
  });
}
