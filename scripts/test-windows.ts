// Builds loraxd.exe, runs the tests that drive it under Wine, with Bun for Windows, and prints the count.
import { mkdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "./build/root.ts";
import { findTests, readReport, testArguments } from "./build/test-run.ts";
import { installCorpus } from "./corpus/install.ts";
import { buildExecutable, runtimeOf } from "./package/executable.ts";
import { type Target, targets } from "./package/targets.ts";
import { Machine, windowsPath } from "./windows/machine.ts";

/** The tests of what differs between systems. Arguments choose others. */
const byDefault = ["test/windows/"];

const target = targets.find(({ name }) => name === "windows-x64") as Target;
const files = findTests(process.argv.length > 2 ? process.argv.slice(2) : byDefault, () => true);
buildExecutable(target, fromRoot("dist"), "loraxd");

using machine = new Machine();
for (const folder of ["Tests", "Reparse", "Stored"]) mkdirSync(join(machine.drive, folder));
// A Windows program cannot make a reparse point under Wine.
writeFileSync(join(machine.drive, "Stored", "a.c"), "int f() {}");
symlinkSync("../Stored", join(machine.drive, "Reparse", "Cloud"));
const powershell = installCorpus({ registry: "conda-windows", name: "powershell", version: "7.5.4" });
const variables = {
  LORAXD_TEST_FOLDER: "C:\\Tests",
  LORAXD_TEST_SHELL: windowsPath(join(powershell, "powershell", "pwsh.exe")),
};
const status = await machine.run(runtimeOf(target), testArguments(files, "C:\\junit.xml"), variables);

const { passed, failed, skipped } = readReport(join(machine.drive, "junit.xml"));
if (skipped > 0) console.log(`Left out: ${skipped} that need POSIX, links, git or Node`);
console.log(`Wine: ${passed} passed, ${failed} failed`);
process.exitCode = status;
