import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { languages } from "#languages";
import { fromRoot } from "../build/root.ts";
import { notices } from "./notices.ts";

/** Node reads a .js file as CommonJS or as a module, by the package.json above it. This start is valid as both. */
const prologue = `// loraxd: serves the stdio protocol under Node 20 or later, and needs no other file. The licences are at the end.
Promise.all([import("node:module"), import("node:url")]).then(([{ createRequire }, { pathToFileURL }]) => {
const SCRIPT_URL = pathToFileURL(typeof __filename === "string" ? __filename : process.argv[1]).href;
const require = createRequire(SCRIPT_URL);
process.getBuiltinModule ??= require;
const module = { exports: {} };
const { exports } = module;`;

const inlineAssets: Bun.BunPlugin = {
  name: "inline assets",
  setup(build) {
    build.onResolve({ filter: /\/read-asset\.ts$/ }, () => ({ path: fromRoot("src", "host", "read-inline-asset.ts") }));
  },
};

/** The runtime and the languages' assets, by name, in Base64. */
function parserAssets(): Record<string, string> {
  const owners = new Set(["runtime", ...languages.map(({ id }) => id)]);
  return Object.fromEntries(
    readdirSync(fromRoot("generated", "assets"))
      .filter((file) => owners.has(file.slice(0, file.indexOf("."))))
      .map((file) => [file.slice(0, -".gz".length), readFileSync(fromRoot("generated", "assets", file), "base64")]),
  );
}

/** Builds dist/streaming_query_parser.js, which is its own worker and holds its own assets. */
export async function buildSingleFile(): Promise<void> {
  const { outputs } = await Bun.build({
    entrypoints: [fromRoot("src", "single-file.ts")],
    target: "node",
    format: "cjs",
    plugins: [inlineAssets],
    define: { BUNDLED_WORKER: '""', "import.meta.url": "SCRIPT_URL" },
  });
  const parts = [
    prologue,
    `const INLINE_ASSETS = ${JSON.stringify(parserAssets(), null, 1)};`,
    await outputs[0]?.text(),
    "});",
    notices().replace(/^/gm, "// "),
  ];
  writeFileSync(fromRoot("dist", "streaming_query_parser.js"), parts.join("\n"));
}
