import { readFileSync } from "node:fs";
import { initialHeapPages } from "../../../src/core/syntax/runtime.ts";
import type { Asset } from "../asset.ts";
import { type Manifest, manifestPath } from "../manifests.ts";
import { fromRoot } from "../root.ts";

const runtimePath = fromRoot("node_modules", "web-tree-sitter", "web-tree-sitter.wasm");

/** The runtime, with a lower minimum in its import of memory. The number keeps its two bytes of LEB128. */
function withSmallerHeap(): Uint8Array {
  const bytes = readFileSync(runtimePath);
  const importOf512Pages = Buffer.from("\x06memory\x02\x01\x80\x04", "latin1");
  const start = bytes.indexOf(importOf512Pages);
  if (start < 0) throw new Error("web-tree-sitter.wasm no longer imports 512 pages of memory");
  bytes.set([0x80 | (initialHeapPages & 0x7f), initialHeapPages >> 7], start + importOf512Pages.length - 2);
  return bytes;
}

/** The tree-sitter runtime, and each language's parser and segment rules. */
export function assets(manifests: Manifest[]): Asset[] {
  return [
    {
      name: "runtime.wasm",
      inputs: [runtimePath, fromRoot("src", "core", "syntax", "runtime.ts")],
      build: withSmallerHeap,
    },
    ...manifests.flatMap((manifest) => [
      { name: `${manifest.id}.wasm`, inputs: [manifestPath(manifest, manifest.grammar.wasm)] },
      { name: `${manifest.id}.scm`, inputs: manifest.segments.map((path) => manifestPath(manifest, path)) },
    ]),
  ];
}
