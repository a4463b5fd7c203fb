import { gunzipSync } from "node:zlib";

/** Declared at the top of the single-file script: each asset, compressed, in Base64. */
declare const INLINE_ASSETS: Record<string, string>;

/** Takes the place of `read-asset.ts` in the single-file script, which has no folder of assets. */
export function readAsset(name: string): Uint8Array<ArrayBuffer> {
  return gunzipSync(Buffer.from(INLINE_ASSETS[name] ?? "", "base64"));
}
