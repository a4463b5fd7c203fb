import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { version } from "../../src/services/protocol/version.ts";
import { buildExecutable } from "./executable.ts";
import { moduleFiles, moduleName, nugetFiles } from "./module.ts";
import type { Target } from "./targets.ts";
import { pack, zip } from "./zip.ts";

const maxZipBytes = 65_000_000;

/** Writes each target's executable and module zip, one .nupkg for them all, and the sums. Returns the files' names. */
export function buildRelease(targets: Target[], folder: string): string[] {
  mkdirSync(folder, { recursive: true });
  const sums = new Map<string, string>();
  const record = (name: string, content: Uint8Array): void => {
    sums.set(name, createHash("sha256").update(content).digest("hex"));
  };
  const write = (name: string, content: Uint8Array): void => {
    writeFileSync(join(folder, name), content);
    record(name, content);
  };

  const module = moduleFiles();
  const nuget = { ...nugetFiles(), ...module };
  for (const target of targets) {
    const path = buildExecutable(target, folder);
    const bytes = readFileSync(path);
    record(basename(path), bytes);
    const executable = pack(bytes, 0o755);
    nuget[`bin/${target.name}/loraxd${target.suffix}`] = executable;
    const files = Object.entries({ ...module, [`loraxd${target.suffix}`]: executable });
    const archive = zip(Object.fromEntries(files.map(([name, file]) => [`${moduleName}/${name}`, file])));
    if (archive.length >= maxZipBytes)
      throw new Error(`The zip for ${target.name} has ${archive.length} bytes: over 65 MB`);
    write(`${moduleName}-${target.name}.zip`, archive);
  }
  write(`${moduleName}.${version}.nupkg`, zip(nuget));
  writeFileSync(join(folder, "SHA256SUMS"), [...sums].map(([name, sum]) => `${sum}  ${name}\n`).join(""));
  return [...sums.keys(), "SHA256SUMS"];
}
