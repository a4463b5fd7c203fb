import { assetPath } from "#assets";
import { builtins } from "./builtins.ts";
import { runtime } from "./runtime.ts";

/** The bytes of a file that the program carries: a grammar, its rules, the licence notices. */
export function readAsset(name: string): Uint8Array<ArrayBuffer> {
  return runtime.gunzip(builtins.fs.readFileSync(assetPath(name)));
}
