import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Manifest, manifestPath } from "../build/manifests.ts";
import { run } from "../build/run.ts";
import { condaTool, debianTool } from "../build/tools.ts";

export const debianPackages: string[] = ["clang", "lld", "wasi-libc"];
const compileFlags = [
  "--target=wasm32-unknown-emscripten",
  "-fPIC",
  "-O2",
  "-fvisibility=hidden",
  "-isystem/usr/include/wasm32-wasi",
  "-D__wasi__",
  "-DNDEBUG",
];
const linkFlags = ["--experimental-pic", "-shared", "--allow-undefined", "--no-entry", "--strip-debug"];

/** Generates and compiles a language's parser in `scratch`, and writes the files that its manifest names. */
export function buildGrammar(manifest: Manifest, scratch: string): void {
  // A package with several grammars keeps each in a folder of its name.
  const cwd = existsSync(join(scratch, manifest.id, "grammar.js")) ? join(scratch, manifest.id) : scratch;
  run(condaTool("tree-sitter", "tree-sitter-cli=0.26.7"), ["generate"], { cwd });

  const sources = ["parser", "scanner"].filter((name) => existsSync(join(cwd, "src", `${name}.c`)));
  // The linker is the rarer tool, and brings the C library with it.
  const linker = debianTool("wasm-ld", ...debianPackages);
  const clang = debianTool("clang", ...debianPackages);
  run(clang, [...compileFlags, "-Isrc", "-c", ...sources.map((name) => `src/${name}.c`)], { cwd });

  const { name }: { name: string } = JSON.parse(readFileSync(join(cwd, "src", "grammar.json"), "utf8"));
  const objects = sources.map((source) => `${source}.o`);
  run(linker, [...linkFlags, `--export=tree_sitter_${name}`, ...objects, "-o", "parser.wasm"], { cwd });

  const { wasm, nodeTypes } = manifest.grammar;
  writeFileSync(manifestPath(manifest, wasm), readFileSync(join(cwd, "parser.wasm")));
  if (nodeTypes?.startsWith(".")) {
    writeFileSync(manifestPath(manifest, nodeTypes), readFileSync(join(cwd, "src", "node-types.json")));
  }
  console.log(`Built ${manifestPath(manifest, wasm)}`);
}
