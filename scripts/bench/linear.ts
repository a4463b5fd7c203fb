// Long runs of one thing, in every language, at two sizes: ten times the text should cost ten times the work.
import { type LanguageId, languages } from "#languages";
import { unlimited } from "../../src/core/budget.ts";
import { outline } from "../../src/core/facts/outline.ts";
import { Engine } from "../../src/core/language/engine.ts";
import { diagnosticsOf } from "../../src/core/syntax/diagnostics.ts";
import { parseSource } from "../../src/core/syntax/parse.ts";
import { readAsset } from "../../src/host/read-asset.ts";
import { shapesOf } from "./linear/shapes.ts";
import { cpuMs } from "./support/cpu.ts";
import { printHeader, printRow, rounded, verdict } from "./support/figures.ts";

const smallCount = 2000;
/** Quadratic work grows 100 times. Below `noticeableMs`, a ratio is mostly noise. */
const maxGrowth = 30;
const noticeableMs = 20;

/** These scanners keep the open brackets in a state of 1 KiB, and give a syntax error past that. */
const boundedNesting = ["haskell", "r"];

export async function run(ids: string[] = languages.map(({ id }) => id)): Promise<void> {
  const engine = await Engine.create(readAsset);
  const faults: string[][] = [];
  let count = 0;
  for (const id of ids) {
    const grammar = engine.grammar(id);
    const large = shapesOf(id as LanguageId, 10 * smallCount);
    for (const [shape, small] of shapesOf(id as LanguageId, smallCount)) {
      let errors = 0;
      const checkAndOutline = (text: string) => (): void => {
        const parsed = parseSource(grammar, { text, file: "" }, unlimited);
        errors += diagnosticsOf(parsed).length;
        parsed.tree.delete();
        outline(engine, grammar, { text, file: "" });
      };
      const smallMs = cpuMs(checkAndOutline(small));
      const largeMs = cpuMs(checkAndOutline(large.get(shape) as string));
      const isSuperlinear = largeMs > noticeableMs && largeMs > maxGrowth * smallMs;
      count++;
      if (isSuperlinear || (errors > 0 && !(shape === "nesting" && boundedNesting.includes(id))))
        faults.push([id, shape, rounded(smallMs), rounded(largeMs), errors > 0 ? "yes" : "no"]);
    }
  }
  console.log(verdict(`${count} valid files parse cleanly, in linear time`, faults.length === 0));
  if (faults.length === 0) return;
  console.log();
  printHeader("language", "run of", `${smallCount}, CPU ms`, `${10 * smallCount}, CPU ms`, "syntax errors");
  for (const row of faults) printRow(...row);
}
