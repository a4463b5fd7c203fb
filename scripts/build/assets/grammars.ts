import type { Asset } from "../asset.ts";
import { runtimePath } from "../load-language.ts";
import { type Manifest, manifestPath } from "../manifests.ts";

/** The tree-sitter runtime, and each language's parser. */
export function assets(manifests: Manifest[]): Asset[] {
  return [
    { name: "runtime.wasm", inputs: [runtimePath] },
    ...manifests.map((manifest) => ({
      name: `${manifest.id}.wasm`,
      inputs: [manifestPath(manifest, manifest.grammar.wasm)],
    })),
  ];
}
