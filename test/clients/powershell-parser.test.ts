import { expect, test } from "bun:test";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { reference } from "../../scripts/accuracy/languages/powershell.ts";
import scripts from "../support/powershell-scripts.json";

test("PowerShell's own parser agrees on which of the grammar's test scripts are valid", async () => {
  const folder = mkdtempSync(join(tmpdir(), "loraxd-"));
  try {
    const all = [...scripts.valid, ...scripts.invalid];
    const files = all.map((text, index) => {
      const file = join(folder, `${index}.ps1`);
      writeFileSync(file, text);
      return file;
    });
    const verdicts = await reference.oracle.read(files);
    expect(all.filter((_, index) => verdicts[index].valid)).toEqual(scripts.valid);
  } finally {
    rmSync(folder, { recursive: true });
  }
}, 600_000);
