import { readFileSync } from "node:fs";
import * as v from "valibot";
import { NodeTypesJson } from "../../../src/core/syntax/node-types/schema.ts";
import type { Asset } from "../asset.ts";
import { type Manifest, manifestPath } from "../manifests.ts";
import { completeNodeTypes } from "../node-types/complete.ts";
import { deriveNodeTypes } from "../node-types/derive.ts";
import { inlineUnknownSupertypes } from "../node-types/inline-supertypes.ts";
import { readTables } from "../node-types/read-tables.ts";
import { fromRoot } from "../root.ts";

const builders = ["complete.ts", "derive.ts", "inline-supertypes.ts", "read-tables.ts"].map((file) =>
  fromRoot("scripts", "build", "node-types", file),
);

/** Each language's node types, against which queries are checked. */
export function assets(manifests: Manifest[]): Asset[] {
  return manifests.map((manifest) => {
    const wasm = manifestPath(manifest, manifest.grammar.wasm);
    const published = manifest.grammar.nodeTypes && manifestPath(manifest, manifest.grammar.nodeTypes);
    const build = async (): Promise<string> => {
      const tables = await readTables(wasm);
      const derived = deriveNodeTypes(tables);
      if (!published) return JSON.stringify(derived);
      const all = completeNodeTypes(v.parse(NodeTypesJson, JSON.parse(readFileSync(published, "utf8"))), derived);
      return JSON.stringify(inlineUnknownSupertypes(all, new Set(tables.symbols.map(({ name }) => name))));
    };
    return { name: `${manifest.id}.nodes.json`, inputs: [wasm, ...(published ? [published] : []), ...builders], build };
  });
}
