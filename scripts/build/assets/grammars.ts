import type { Asset } from "../asset.ts";
import { type Manifest, manifestPath } from "../manifests.ts";
import { fromRoot } from "../root.ts";

/** The tree-sitter runtime, and each language's parser and segment rules. */
export function assets(manifests: Manifest[]): Asset[] {
  return [
    { name: "runtime.wasm", inputs: [fromRoot("node_modules", "web-tree-sitter", "web-tree-sitter.wasm")] },
    ...manifests.flatMap((manifest) => [
      { name: `${manifest.id}.wasm`, inputs: [manifestPath(manifest, manifest.grammar.wasm)] },
      { name: `${manifest.id}.scm`, inputs: manifest.segments.map((path) => manifestPath(manifest, path)) },
    ]),
  ];
}
