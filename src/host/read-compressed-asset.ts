import { assetPath } from "#assets";
import { builtins } from "./builtins.ts";

/** A file that the program carries, as it is stored: in gzip's format. */
export function readCompressedAsset(name: string): Uint8Array<ArrayBuffer> {
  return builtins.fs.readFileSync(assetPath(name));
}
