import { readFileSync } from "node:fs";
import { fromRoot } from "./root.ts";

/** The test files whose path holds one of the filters, or all of them. */
export function findTests(filters: string[], isWanted: (file: string) => boolean): string[] {
  const files = [...new Bun.Glob("test/**/*.test.ts").scanSync(fromRoot())]
    .map((file) => `./${file.replaceAll("\\", "/")}`)
    .filter((file) => (filters.length === 0 || filters.some((filter) => file.includes(filter))) && isWanted(file));
  if (files.length === 0) throw new Error(`No test file matches ${filters.join(" ")}`);
  return files.sort();
}

/** What Bun needs to run these files and write a report. */
export function testArguments(files: string[], reportPath: string): string[] {
  return ["test", "--timeout=120000", "--reporter=junit", `--reporter-outfile=${reportPath}`, ...files];
}

export function readReport(path: string): { passed: number; failed: number; skipped: number } {
  const summary = /<testsuites [^>]*>/.exec(readFileSync(path, "utf8"))?.[0] ?? "";
  const count = (name: string): number => Number(new RegExp(` ${name}="(\\d+)"`).exec(summary)?.[1] ?? 0);
  const [failed, skipped] = [count("failures"), count("skipped")];
  return { passed: count("tests") - failed - skipped, failed, skipped };
}
