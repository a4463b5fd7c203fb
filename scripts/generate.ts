// Turns grammars/ into the typed registry and the compressed assets, in generated/.
import { existsSync, readdirSync } from "node:fs";
import { posix } from "node:path";
import { type Asset, writeAsset, writeGenerated } from "./build/asset.ts";
import { extractorVersion } from "./build/extractor-version.ts";
import { type Manifest, readManifests } from "./build/manifests.ts";
import { fromRoot } from "./build/root.ts";

function languagesModule(manifests: Manifest[]): string {
  const languages = manifests.map(({ grammar: _grammar, segments: _segments, hooks: _hooks, ...rest }) => rest);
  return `import type { LanguageManifest } from "../src/core/language/manifest.ts";
export type LanguageId = ${manifests.map(({ id }) => JSON.stringify(id)).join(" | ")};
export const languages: readonly LanguageManifest[] = ${JSON.stringify(languages, null, 1)};\n`;
}

function hooksModule(manifests: Manifest[]): string {
  const hooked = manifests.flatMap(({ id, hooks }) =>
    hooks ? [{ id, path: posix.join("../grammars", id, hooks) }] : [],
  );
  return `import type { LanguageHooks } from "../src/core/language/manifest.ts";
import type { LanguageId } from "./languages.ts";
${hooked.map(({ path }, index) => `import { hooks as hooks${index} } from "${path}";`).join("\n")}
export const hooks: { [id in LanguageId]?: LanguageHooks } = {
${hooked.map(({ id }, index) => `  "${id}": hooks${index},`).join("\n")}
};\n`;
}

function resolutionsModule(manifests: Manifest[]): string {
  const ids = manifests.map(({ id }) => id).filter((id) => existsSync(fromRoot("grammars", id, "resolution.ts")));
  return `import type { Rules } from "../src/core/resolve/rules.ts";
${ids.map((id, index) => `import { rules as rules${index} } from "../grammars/${id}/resolution.ts";`).join("\n")}
export const resolutions: Record<string, Rules> = { ${ids.map((id, index) => `"${id}": rules${index}`).join(", ")} };\n`;
}

function analysesModule(): string {
  const files = readdirSync(fromRoot("src", "services", "analyses")).filter((name) => name.endsWith(".ts"));
  return files
    .sort()
    .map((name) => `export * from "../src/services/analyses/${name}";\n`)
    .join("");
}

function bunAssetsModule(assets: Asset[]): string {
  return `// @ts-nocheck
${assets.map(({ name }, index) => `import path${index} from "./assets/${name}.gz" with { type: "file" };`).join("\n")}
const paths = new Map([${assets.map(({ name }, index) => `["${name}", path${index}]`).join(", ")}]);
export function assetPath(name: string): string | URL {
  return paths.get(name);
}\n`;
}

const manifests = readManifests();
writeGenerated(fromRoot("generated", "languages.ts"), languagesModule(manifests));
writeGenerated(fromRoot("generated", "hooks.ts"), hooksModule(manifests));
writeGenerated(fromRoot("generated", "resolutions.ts"), resolutionsModule(manifests));
writeGenerated(fromRoot("generated", "analyses.ts"), analysesModule());
writeGenerated(fromRoot("generated", "extractor.ts"), `export const extractorVersion = "${extractorVersion()}";\n`);

const assets: Asset[] = [];
for (const file of readdirSync(fromRoot("scripts", "build", "assets")).sort()) {
  const provider: { assets(manifests: Manifest[]): Asset[] } = await import(`./build/assets/${file}`);
  assets.push(...provider.assets(manifests));
}
for (const asset of assets) await writeAsset(asset);
writeGenerated(fromRoot("generated", "assets.bun.ts"), bunAssetsModule(assets));
