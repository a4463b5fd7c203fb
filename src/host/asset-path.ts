/** Where an asset lies when the program is not compiled by Bun, which embeds them instead. */
export function assetPath(name: string): string | URL {
  return new URL(`../../generated/assets/${name}.gz`, import.meta.url);
}
