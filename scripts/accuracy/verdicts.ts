import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { extname, join } from "node:path";
import { cachePath } from "../corpus/cache.ts";
import type { Oracle, Verdict } from "./reference.ts";

const batchSize = 400;

function digestOf(files: readonly string[]): string {
  const hash = createHash("sha256");
  for (const file of files) hash.update(extname(file)).update(readFileSync(file));
  return hash.digest("hex").slice(0, 24);
}

/** The oracle's verdicts, in the files' order. It is asked only about content that this version of it has not seen. */
export async function verdictsOf(oracle: Oracle, sources: readonly string[], files: string[]): Promise<Verdict[]> {
  const folder = cachePath("oracles", digestOf(sources));
  mkdirSync(folder, { recursive: true });
  const entries = files.map((file) => ({ file, stored: join(folder, `${digestOf([file])}.json`) }));
  const unseen = entries.filter(({ stored }) => !existsSync(stored));
  for (let done = 0; done < unseen.length; done += batchSize) {
    const batch = unseen.slice(done, done + batchSize);
    const verdicts = await oracle.read(batch.map(({ file }) => file));
    if (verdicts.length !== batch.length) {
      throw new Error(`${oracle.name} gave ${verdicts.length} verdicts for ${batch.length} files`);
    }
    for (const [index, { stored }] of batch.entries()) {
      writeFileSync(`${stored}.${process.pid}`, JSON.stringify(verdicts[index]));
      renameSync(`${stored}.${process.pid}`, stored);
    }
  }
  return entries.map(({ stored }): Verdict => JSON.parse(readFileSync(stored, "utf8")));
}
