// Builds loraxd.exe, runs the tests that drive it under Wine, with Bun for Windows, and prints the count.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "./build/root.ts";
import { findTests, readReport, testArguments } from "./build/test-run.ts";
import { installCorpus } from "./corpus/install.ts";
import { buildExecutable, runtimeOf } from "./package/executable.ts";
import { type Target, targets } from "./package/targets.ts";
import { Machine, windowsPath } from "./windows/machine.ts";

/** The tests that drive the executable and need no git. Arguments choose others. */
const byDefault = [
  ...["windows/", "protocol/", "debug/", "graph/", "cli.", "piped-input", "disk-index", "faults", "saved-files"],
  ...["execution", "grpc", "guards", "lifecycle", "mcp", "rest", "token", "workspace"].map((name) => `daemon/${name}`),
  ...["daemon", "lifecycle", "navigation", "rename", "source"].map((name) => `lsp/${name}`),
  ...["lint", "rename", "search", "write"].map((name) => `patterns/${name}`),
  ...["commands", "editing", "sessions", "stream"].map((name) => `clients/powershell-${name}`),
].map((start) => `./test/${start}`);

const target = targets.find(({ name }) => name === "windows-x64") as Target;
const files = findTests(process.argv.length > 2 ? process.argv.slice(2) : byDefault, () => true);
buildExecutable(target, fromRoot("dist"), "loraxd");

using machine = new Machine();
for (const folder of ["Tests", "Reparse", "Stored"]) mkdirSync(join(machine.drive, folder));
// A Windows program cannot make a reparse point under Wine.
writeFileSync(join(machine.drive, "Stored", "a.c"), "int f() {}");
symlinkSync("../Stored", join(machine.drive, "Reparse", "Cloud"));
const powershell = installCorpus({ registry: "conda-windows", name: "powershell", version: "7.5.4" });
const node = installCorpus({ registry: "conda-windows", name: "nodejs", version: "20.20.0" });
const variables = {
  WINEPATH: windowsPath(node),
  LORAXD_TEST_FOLDER: "C:\\Tests",
  LORAXD_TEST_SHELL: windowsPath(join(powershell, "powershell", "pwsh.exe")),
};
const status = await machine.run(runtimeOf(target), testArguments(files, "C:\\junit.xml"), variables);

const { passed, failed, skipped } = readReport(join(machine.drive, "junit.xml"));
if (skipped > 0) console.log(`Left out: ${skipped} that need POSIX, links or git`);
console.log(`Wine: ${passed} passed, ${failed} failed`);
process.exitCode = status;
