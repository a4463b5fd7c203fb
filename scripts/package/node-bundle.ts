import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { fromRoot } from "../build/root.ts";
import { outputOf } from "../corpus/output-of.ts";
import { notices, noticesFile } from "./notices.ts";

/** The source of each entry in `exports` of package.json. */
export const exportedModules = [
  "src/index.ts",
  "src/clients/typescript/index.ts",
  "src/clients/typescript/daemon/index.ts",
];

/** Deno finds a built-in module only by its `node:` name, which some dependencies leave out. */
const prefixBuiltins: Bun.BunPlugin = {
  name: "prefix built-in modules",
  setup(build) {
    // Node's list, because Bun's also holds some npm packages, such as ws.
    const builtins: string[] = JSON.parse(outputOf("node", ["-p", "JSON.stringify(require('module').builtinModules)"]));
    build.onResolve({ filter: /^[\w/]+$/ }, ({ path }) =>
      builtins.includes(path) ? { path: `node:${path}`, external: true } : undefined,
    );
  },
};

/** Builds dist/node/: the command, its worker and the package's exports, with every dependency bundled. */
export async function buildNodeBundle(): Promise<void> {
  const outdir = fromRoot("dist", "node");
  rmSync(outdir, { recursive: true, force: true });
  await Bun.build({
    entrypoints: ["src/main.ts", "src/worker.ts", ...exportedModules].map((entry) => fromRoot(entry)),
    root: fromRoot("src"),
    outdir,
    target: "node",
    format: "esm",
    splitting: true,
    plugins: [prefixBuiltins],
    // Code that finds a file by its own URL is shared, and so lies in a chunk, in the top folder.
    naming: { entry: "[dir]/[name].js", chunk: "chunk-[hash].js" },
    define: { BUNDLED_MAIN: '"./main.js"', BUNDLED_WORKER: '"./worker.js"', BUNDLED_ASSETS: '"./assets"' },
  });
  cpSync(fromRoot("generated", "assets"), fromRoot("dist", "node", "assets"), { recursive: true });
  writeFileSync(fromRoot("dist", "node", noticesFile), notices());
  const main = fromRoot("dist", "node", "main.js");
  writeFileSync(main, `#!/usr/bin/env node\n${readFileSync(main, "utf8")}`);
  chmodSync(main, 0o755);
}
