import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { copyFileSync, cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fromRoot } from "../build/root.ts";
import { run } from "../build/run.ts";
import { cachePath, makeOnce } from "../corpus/cache.ts";
import { installWine } from "./install-wine.ts";

/** Bun says this of each package.json, since Wine lets it open a file as a folder. */
const noise = /^Internal error: directory mismatch|but this indicates a bug\.$/;

/** How Windows programs name a path of this machine. */
export function windowsPath(path: string): string {
  return `Z:${path.replaceAll("/", "\\")}`;
}

/** A new Windows, as Wine gives it. It has drives, pipes and processes of its own, and disposing of it ends them. */
export class Machine implements Disposable {
  readonly #wine = installWine();
  readonly #prefix = mkdtempSync(join(tmpdir(), "lx-wine-"));
  /** Where `C:\` is. */
  readonly drive = join(this.#prefix, "drive_c");

  constructor() {
    // Wine takes long to fill its system folder, so all machines share one.
    const model = makeOnce(cachePath("tools", "wine-10-prefix"), (scratch) => this.#boot(scratch));
    const system = join(model, "drive_c", "windows");
    cpSync(model, this.#prefix, { recursive: true, verbatimSymlinks: true, filter: (path) => path !== system });
    symlinkSync(system, join(this.drive, "windows"));
    // Wine's services would else start with the first program, and hold its output open.
    run(this.#wine.server, ["--persistent=600"], { env: environment(this.#prefix), stdio: "ignore" });
    run(this.#wine.loader, ["wineboot"], { env: environment(this.#prefix), stdio: "ignore" });
  }

  /** Runs a program in the repository's root, with its output shown, and gives its exit code. */
  async run(program: string, args: string[], variables: Record<string, string>): Promise<number> {
    const env = { ...environment(this.#prefix), ...variables };
    const child = spawn(this.#wine.loader, [program, ...args], { cwd: fromRoot(), env, stdio: "pipe" });
    child.stdout.pipe(process.stdout);
    createInterface(child.stderr).on("line", (line) => noise.test(line) || console.error(line));
    // An interrupted run must still come back, so that the machine is disposed of.
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => child.kill("SIGKILL"));
    const [code] = await once(child, "exit");
    return code ?? 1;
  }

  [Symbol.dispose](): void {
    this.#stop(this.#prefix);
    rmSync(this.#prefix, { recursive: true, force: true });
  }

  #boot(prefix: string): string {
    const system = join(prefix, "drive_c", "windows", "system32");
    mkdirSync(system, { recursive: true });
    copyFileSync(this.#wine.zlib, join(system, "zlib1.dll"));
    // With `mscoree`, which PowerShell needs later, it would offer to download .NET.
    run(this.#wine.loader, ["wineboot", "--init"], { env: environment(prefix, ",mscoree"), stdio: "ignore" });
    this.#stop(prefix);
    return prefix;
  }

  #stop(prefix: string): void {
    // It fails if the server has already gone.
    for (const flag of ["--kill", "--wait"]) spawnSync(this.#wine.server, [flag], { env: environment(prefix) });
  }
}

function environment(prefix: string, alsoWithout = ""): NodeJS.ProcessEnv {
  return {
    ...process.env,
    WINEPREFIX: prefix,
    WINEDEBUG: "-all",
    // Nothing may open a window, add to the desktop's menus, or offer to download a browser.
    WINEDLLOVERRIDES: `winex11.drv,winewayland.drv,winemenubuilder.exe,mshtml${alsoWithout}=`,
    // It decides which names of files Wine can read.
    LC_ALL: "C.UTF-8",
  };
}
