import { existsSync, readFileSync } from "node:fs";
import { withAnalysis } from "../../../src/core/syntax/runtime.ts";
import type { Asset } from "../asset.ts";
import { loadLanguage, runtimePath } from "../load-language.ts";
import { type Manifest, manifestPath } from "../manifests.ts";
import { fromRoot } from "../root.ts";

/** A language's file of rules, after the languages or files that a first line such as `; inherits: c` names. */
function ruleFiles(name: string, file: string): string[] {
  const own = fromRoot("grammars", name.endsWith(".scm") ? name : `${name}/${file}`);
  const inherited = /^; inherits: (.+)/.exec(readFileSync(own, "utf8"))?.[1]?.trim().split(/[ ,]+/) ?? [];
  return [...inherited.flatMap((parent) => ruleFiles(parent, file)), own];
}

/** Files of rules, joined and analysed, so that they compile at once. */
function rulesAsset(manifest: Manifest, extension: string, files: string[]): Asset {
  const name = `${manifest.id}.${extension}`;
  if (files.length === 0) return { name, inputs: [] };
  const wasm = manifestPath(manifest, manifest.grammar.wasm);
  const build = async (): Promise<string> => {
    const language = await loadLanguage(wasm);
    const text = files.map((file) => readFileSync(file, "utf8")).join("");
    try {
      return withAnalysis(language, text);
    } catch (error) {
      throw new Error(`${files.join(" + ")}: ${error instanceof Error ? error.message : error}`);
    }
  };
  return { name, inputs: [...files, wasm, runtimePath], build };
}

/** Each language's rules. Where it has no such file, the asset is empty. */
export function assets(manifests: Manifest[]): Asset[] {
  return manifests.flatMap((manifest) => [
    rulesAsset(
      manifest,
      "scm",
      manifest.segments.map((path) => manifestPath(manifest, path)),
    ),
    ...["references.scm", "details.scm", "errors.scm"].map((file) =>
      rulesAsset(
        manifest,
        file,
        existsSync(fromRoot("grammars", manifest.id, file)) ? ruleFiles(manifest.id, file) : [],
      ),
    ),
  ]);
}
