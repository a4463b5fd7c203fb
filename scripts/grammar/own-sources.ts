import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Manifest } from "../build/manifests.ts";
import { fromRoot } from "../build/root.ts";
import { installCorpus } from "../corpus/install.ts";
import { scratchFolder } from "./scratch.ts";

/** The folder of a grammar that is written here, and not patched. Most languages have none. */
export function ownSources({ id }: Pick<Manifest, "id">): string {
  return fromRoot("grammars", id, "parser");
}

/** Lays those sources out as the tree-sitter CLI wants them, in a scratch folder, and gives its path. */
export function copyOwnSources(manifest: Manifest): string {
  const { sharesWith } = manifest.grammar;
  const scratch = scratchFolder(manifest.id);
  rmSync(scratch, { recursive: true, force: true });
  mkdirSync(join(scratch, "src"), { recursive: true });
  for (const sources of [...(sharesWith ? [ownSources({ id: sharesWith })] : []), ownSources(manifest)]) {
    for (const name of readdirSync(sources))
      cpSync(join(sources, name), join(scratch, name.endsWith(".js") ? "" : "src", name));
  }
  cpSync(join(import.meta.dirname, "lexer.h"), join(scratch, "src", "lexer.h"));
  // A grammar may extend a package's. That is only unpacked, since some fetch and build tools when installed.
  const base = join(ownSources(manifest), "base.json");
  if (existsSync(base)) {
    const folder = installCorpus({ registry: "npm", ...JSON.parse(readFileSync(base, "utf8")) });
    cpSync(join(folder, "grammar.js"), join(scratch, "base.cjs"));
  }
  writeFileSync(join(scratch, "package.json"), JSON.stringify({ type: "module" }));
  // Without this file, the CLI makes a parser of an older ABI, which has no reserved words.
  const settings = {
    grammars: [{ name: manifest.id, scope: `source.${manifest.id}` }],
    metadata: { version: "1.0.0" },
  };
  writeFileSync(join(scratch, "tree-sitter.json"), JSON.stringify(settings));
  return scratch;
}
