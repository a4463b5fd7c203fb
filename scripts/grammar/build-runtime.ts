import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "../build/root.ts";
import { run } from "../build/run.ts";
import { debianTool } from "../build/tools.ts";
import { debianPackages } from "./build-grammar.ts";

export const runtimeFolder: string = fromRoot("runtime");

const compileFlags = ["--target=wasm32-wasi", "-O3", "-flto", "-msign-ext", "-DNDEBUG", "-I.", `-I${runtimeFolder}`];
const linkFlags = [
  "--no-entry",
  "--lto-O3",
  "--import-memory",
  "--import-table",
  "--max-memory=2147483648",
  // The stack grows towards address 0, so an overflow is a trap and spoils no data. Grammars use its lowest 80 KiB.
  "--stack-first",
  "-zstack-size=1048576",
  "--strip-debug",
];

/** What Emscripten's build exports for its own use. Only C++ exceptions and `main` need them. */
const notNeeded = /^(setThrew|_?emscripten_)/;
/** These are in heap.c, under other names. */
const allocators = /^(malloc|calloc|realloc|free)$/;

/** An empty `dylink.0` section, without which the binding refuses a module. */
const dylinkSection = Buffer.from("\x00\x09\x08dylink.0", "latin1");

/** Compiles the patched source in `scratch`, with our own C files, to take the place of web-tree-sitter.wasm. */
export function buildRuntime(scratch: string): void {
  const sourcesIn = (folder: string): string[] =>
    readdirSync(folder)
      .filter((name) => name.endsWith(".c"))
      .sort();
  const [theirs, ours] = [sourcesIn(scratch), sourcesIn(runtimeFolder)];
  const sources = [...theirs, ...ours.map((name) => join(runtimeFolder, name))];
  run(debianTool("clang", ...debianPackages), [...compileFlags, "-c", ...sources], { cwd: scratch });

  const published = readFileSync(fromRoot("node_modules", "web-tree-sitter", "web-tree-sitter.wasm"));
  const exports = WebAssembly.Module.exports(new WebAssembly.Module(published))
    .filter(({ name }) => !notNeeded.test(name) && !allocators.test(name))
    .map(({ name }) => `--export=${name}`);
  const objects = [...theirs, ...ours].map((name) => name.replace(/c$/, "o"));
  const inputs = [...objects, "/usr/lib/wasm32-wasi/libc.a"];
  run(debianTool("wasm-ld", ...debianPackages), [...linkFlags, ...exports, ...inputs, "-o", "runtime.wasm"], {
    cwd: scratch,
  });

  const path = join(runtimeFolder, "runtime.wasm");
  writeFileSync(path, Buffer.concat([readFileSync(join(scratch, "runtime.wasm")), dylinkSection]));
  console.log(`Built ${path}`);
}
