// Builds the executable, runs the tests (all, or those whose path holds an argument), and prints the count.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compile } from "./build/compile.ts";
import { fromRoot } from "./build/root.ts";
import { findTests, readReport, testArguments } from "./build/test-run.ts";

const filters = process.argv.slice(2);
// These drive outside programs, which micromamba installs where they are missing.
const withClients = Boolean(process.env.CI || Bun.which("micromamba")) || filters.length > 0;
const files = findTests(filters, (file) => {
  if (file.startsWith("./test/windows/")) return process.platform === "win32";
  if (!file.startsWith("./test/clients/")) return true;
  // All clients but PowerShell are set up as Debian has them.
  return withClients && (process.platform === "linux" || /powershell|package-module/.test(file));
});

compile();
const reportPath = fromRoot("generated", "junit.xml");
rmSync(reportPath, { force: true });
const scratch = mkdtempSync(join(tmpdir(), "lx-"));
const env = { ...process.env, LORAXD_TEST_FOLDER: scratch };
const { status } = spawnSync("bun", testArguments(files, reportPath), { cwd: fromRoot(), stdio: "inherit", env });
rmSync(scratch, { recursive: true, force: true });

const { passed, failed, skipped } = readReport(reportPath);
if (!withClients) console.log("Left out test/clients/: install micromamba to run it, or name it: npm test -- clients");
console.log(`${passed} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`);
// Linux has all that any test needs.
process.exit(status === 0 && (skipped === 0 || process.platform !== "linux") ? 0 : 1);
