import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { fromRoot } from "./root.ts";

/** A file that the program carries, and reads with `readAsset(name)`. */
export interface Asset {
  name: string;
  /** The files that it is made from. It is built again only when one of them changes. */
  inputs: string[];
  /** By default, the inputs joined. */
  build?: () => Uint8Array | string | Promise<Uint8Array | string>;
}

export async function writeAsset({ name, inputs, build }: Asset): Promise<void> {
  const contents = inputs.map((input) => readFileSync(input));
  const stamp = contents.map((content) => Bun.hash(content)).join();
  const stampPath = fromRoot("generated", "stamps", name);
  const path = fromRoot("generated", "assets", `${name}.gz`);
  if (existsSync(path) && existsSync(stampPath) && readFileSync(stampPath, "utf8") === stamp) return;
  writeGenerated(path, gzipSync(build ? await build() : Buffer.concat(contents), { level: 9 }));
  writeGenerated(stampPath, stamp);
}

export function writeGenerated(path: string, content: Uint8Array | string): void {
  mkdirSync(dirname(path), { recursive: true });
  if (!existsSync(path) || !readFileSync(path).equals(Buffer.from(content))) writeFileSync(path, content);
}
