// Builds the executable, runs the tests (all, or those whose path holds an argument), and prints the count.
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compile } from "./build/compile.ts";
import { fromRoot } from "./build/root.ts";

const filters = process.argv.slice(2);
// These drive outside programs, which micromamba installs where they are missing.
const withClients = Boolean(process.env.CI || Bun.which("micromamba")) || filters.length > 0;
const files = [...new Bun.Glob("test/**/*.test.ts").scanSync(fromRoot())]
  .map((file) => `./${file.replaceAll("\\", "/")}`)
  .filter((file) => filters.length === 0 || filters.some((filter) => file.includes(filter)))
  .filter((file) => withClients || !file.startsWith("./test/clients/"))
  .sort();
if (files.length === 0) throw new Error(`No test file matches ${filters.join(" ")}`);

compile();
const reportPath = fromRoot("generated", "junit.xml");
rmSync(reportPath, { force: true });
const args = ["test", "--timeout=120000", "--reporter=junit", `--reporter-outfile=${reportPath}`, ...files];
const scratch = mkdtempSync(join(tmpdir(), "lx-"));
const env = { ...process.env, LORAXD_TEST_FOLDER: scratch };
const { status } = spawnSync("bun", args, { cwd: fromRoot(), stdio: "inherit", env });
rmSync(scratch, { recursive: true, force: true });

const summary = /<testsuites [^>]*>/.exec(readFileSync(reportPath, "utf8"))?.[0] ?? "";
const count = (name: string): number => Number(new RegExp(` ${name}="(\\d+)"`).exec(summary)?.[1] ?? 0);
const [failed, skipped] = [count("failures"), count("skipped")];
if (!withClients) console.log("Left out test/clients/: install micromamba to run it, or name it: npm test -- clients");
console.log(
  `${count("tests") - failed - skipped} passed, ${failed} failed${skipped > 0 ? `, ${skipped} skipped` : ""}`,
);
process.exit(status === 0 && skipped === 0 ? 0 : 1);
