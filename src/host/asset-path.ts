/** Defined by the build for Node: the assets' folder, relative to the bundle. */
declare const BUNDLED_ASSETS: string | undefined;

const folder = typeof BUNDLED_ASSETS === "string" ? BUNDLED_ASSETS : "../../generated/assets";

/** Where an asset lies when the program is not compiled by Bun, which embeds them instead. */
export function assetPath(name: string): string | URL {
  return new URL(`${folder}/${name}.gz`, import.meta.url);
}
