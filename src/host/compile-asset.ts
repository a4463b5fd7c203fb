import { readAsset } from "./read-asset.ts";

const modules = new Map<string, WebAssembly.Module>();

/** A WASM asset, compiled once for this thread, unless another thread has passed it on. */
export function compileAsset(name: string): WebAssembly.Module {
  const module = modules.get(name) ?? new WebAssembly.Module(readAsset(name));
  modules.set(name, module);
  return module;
}

export function adoptModule(name: string, module: WebAssembly.Module): void {
  modules.set(name, module);
}
