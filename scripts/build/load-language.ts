import { readFileSync } from "node:fs";
import { Language } from "web-tree-sitter";
import { startRuntime } from "../../src/core/syntax/runtime.ts";
import { fromRoot } from "./root.ts";

export const runtimePath: string = fromRoot("runtime", "runtime.wasm");

const loaded = new Map<string, Language>();

/** A parser, from its file: the build cannot use the assets that it is making. */
export async function loadLanguage(wasmPath: string): Promise<Language> {
  await startRuntime(() => new WebAssembly.Module(readFileSync(runtimePath)));
  const language = loaded.get(wasmPath) ?? Language.loadSync(new WebAssembly.Module(readFileSync(wasmPath)));
  loaded.set(wasmPath, language);
  return language;
}
