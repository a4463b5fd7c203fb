// The release for this machine, installed as docs/install.md says.
import { beforeAll, expect, test } from "bun:test";
import { createHash } from "node:crypto";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { buildRelease } from "../../scripts/package/release.ts";
import { hostTarget, targets } from "../../scripts/package/targets.ts";
import { version } from "../../src/services/protocol/version.ts";
import { examplesIn } from "../support/examples.ts";
import { folderWith } from "../support/folder.ts";
import { mainC, onWindows, outputOf, quote } from "./powershell/support.ts";

const cwd = folderWith({ "src/main.c": mainC, "src/lib/shapes.py": "class Circle:\n    pass\n" });
const zipName = `LoraxStream-${hostTarget}.zip`;
const [unzipExample, nugetExample, ...otherExamples] = examplesIn("install.md", "powershell");
const outline = /1 +2 +class +Circle.*3 +5 +function +add.*7 +11 +function +main/s;
const minutes = 60_000;

beforeAll(() => {
  buildRelease(
    targets.filter(({ name }) => name === hostTarget),
    cwd,
  );
}, 10 * minutes);

/** Runs a script with a new home folder, nothing on PATH, and on Linux no network. */
function runOffline(script) {
  const home = folderWith();
  const env = { HOME: home, XDG_DATA_HOME: join(home, ".local", "share"), XDG_CACHE_HOME: home, LORAXD_PATH: "" };
  const through = process.platform === "linux" ? ["unshare", "--map-root-user", "--net"] : [];
  // Windows takes its module folder from the registry, not from HOME.
  const ownModules = onWindows ? `$env:PSModulePath = ${quote(`${home};`)} + $env:PSModulePath` : "";
  const prelude = `$ErrorActionPreference = 'Stop'; $ProgressPreference = 'Ignore'; $env:PATH = ''; ${ownModules}`;
  return outputOf(`${prelude}\n& {\n${script}\n} | Out-String -Width 200`, { cwd, env, through });
}

test("the sums are right, and the zip is small enough and holds the notices", () => {
  const sums = readFileSync(join(cwd, "SHA256SUMS"), "utf8").trim().split("\n");
  const names = [`loraxd-${hostTarget}${onWindows ? ".exe" : ""}`, zipName, `LoraxStream.${version}.nupkg`];
  const sumOf = (name) =>
    createHash("sha256")
      .update(readFileSync(join(cwd, name)))
      .digest("hex");
  expect(sums).toEqual(names.map((name) => `${sumOf(name)}  ${name}`));
  expect(statSync(join(cwd, zipName)).size).toBeLessThan(60e6);
  const files = unzipSync(readFileSync(join(cwd, zipName)), { filter: ({ name }) => name.endsWith(".txt") });
  expect(Buffer.from(files["LoraxStream/THIRD-PARTY-NOTICES.txt"]).toString()).toContain("web-tree-sitter");
  expect(otherExamples).toEqual([]);
});

test("unzipped onto PSModulePath, it outlines a tree without a network, Node or Bun", async () => {
  expect(await runOffline(unzipExample.replace("windows-x64", hostTarget))).toMatch(outline);
});

test("Install-PSResource installs the .nupkg from a folder", async () => {
  const cleanUp = "Remove-Module LoraxStream; Uninstall-PSResource LoraxStream";
  expect(await runOffline(`${nugetExample} ${cleanUp}`)).toMatch(outline);
});
