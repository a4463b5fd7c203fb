import { existsSync } from "node:fs";
import { join } from "node:path";
import { cachePath, makeOnce } from "./cache.ts";
import { registries } from "./registries.ts";

/** Real code, as one pinned package. Debian's versions are those of `bookworm main`. */
export interface Corpus {
  registry: keyof typeof registries;
  name: string;
  version: string;
  /** The part of the package to use. Default: all of it. */
  folder?: string;
}

/**
 * The folder of a corpus, unpacked into the user's cache on first use. Nothing in it is run.
 *
 * ```ts
 * const folder = installCorpus({ registry: "npm", name: "rxjs", version: "7.8.1", folder: "src" });
 * ```
 */
export function installCorpus({ registry, name, version, folder = "" }: Corpus): string {
  const root = makeOnce(cachePath("corpora", `${registry}-${name}-${version}`.replace(/[^\w.-]+/g, "-")), (scratch) => {
    console.error(`Installing ${name} ${version} (${registry})`);
    return registries[registry](name, version, scratch);
  });
  const path = join(root, folder);
  if (!existsSync(path)) throw new Error(`${name} ${version} has no folder ${folder}`);
  return path;
}
