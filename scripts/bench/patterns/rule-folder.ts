import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { stringify } from "yaml";

export interface BenchRule {
  id: string;
  language: string;
  note?: string;
}

export function rulesOf(language: string, cases: readonly (string | object)[]): BenchRule[] {
  return cases.map((each, index) => ({
    id: `r${index}`,
    language,
    ...(typeof each === "string" ? { rule: { pattern: each } } : each),
  }));
}

/** Lends the path of an `sgconfig.yml` whose folder has a file for each rule. */
export function withRuleFolder<Result>(rules: readonly BenchRule[], use: (config: string) => Result): Result {
  const scratch = mkdtempSync(join(tmpdir(), "loraxd-rules-"));
  try {
    mkdirSync(join(scratch, "rules"));
    writeFileSync(join(scratch, "sgconfig.yml"), "ruleDirs: [rules]\n");
    for (const rule of rules) writeFileSync(join(scratch, "rules", `${rule.id}.yml`), stringify(rule));
    return use(join(scratch, "sgconfig.yml"));
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
