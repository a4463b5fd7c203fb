import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fromRoot } from "../build/root.ts";
import { installCorpus } from "../corpus/install.ts";

/**
 * Writes the C source of web-tree-sitter's runtime into a folder. The package has it in its source map, all but the
 * headers that hold no code. Those come from the Node binding's package, and the patch brings them up to date.
 */
export function copyRuntimeSource(folder: string): void {
  const library = installCorpus({
    registry: "npm",
    name: "tree-sitter",
    version: "0.25.1",
    folder: "vendor/tree-sitter/lib",
  });
  cpSync(join(library, "src"), folder, { recursive: true, filter: (path) => !path.endsWith(".c") });
  cpSync(join(library, "include"), folder, { recursive: true });
  rmSync(join(folder, "wasm"), { recursive: true, force: true });

  const mapPath = fromRoot("node_modules", "web-tree-sitter", "web-tree-sitter.wasm.map");
  const map: { sources: string[]; sourcesContent: string[] } = JSON.parse(readFileSync(mapPath, "utf8"));
  map.sources.forEach((path, index) => {
    writeFileSync(join(folder, basename(path)), map.sourcesContent[index] as string);
  });
}
