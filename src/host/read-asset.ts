import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { assetPath } from "#assets";

/** The bytes of a file that the program carries: a grammar, its rules, the licence notices. */
export function readAsset(name: string): Uint8Array<ArrayBuffer> {
  return gunzipSync(readFileSync(assetPath(name)), { chunkSize: 256 * 1024 });
}
