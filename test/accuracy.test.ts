import { expect, test } from "bun:test";
import { compare } from "../scripts/accuracy/compare.ts";
import { renderTable } from "../scripts/accuracy/table.ts";
import { Tally } from "../scripts/accuracy/tally.ts";
import { scoreTargets } from "../scripts/accuracy/targets/measure.ts";

const at = (name, startLine, endLine) => ({ type: "function", name, startLine, endLine });

test("a definition agrees only in name and both lines, and only once", () => {
  const expected = [at("same", 1, 2), at("short", 3, 6), at("twice", 7, 7), at("twice", 7, 7)];
  const found = [at("same", 1, 2), at("short", 3, 5), at("twice", 7, 7), at("made_up", 9, 9)];
  expect(compare(expected, found)).toEqual({
    agreed: 2,
    disagreements: [
      { line: 3, message: "range short 3-6, found 3-5" },
      { line: 7, message: "missing twice 7-7" },
      { line: 9, message: "extra made_up 9-9" },
    ],
  });
});

test("the table counts misses, flagged files, unread files and what skimming changes", () => {
  const tally = new Tally();
  const segments = [at("a", 1, 1), at("b", 2, 2), { ...at("X", 4, 4), type: "constant" }];
  const definitions = [at("a", 1, 1), at("b", 2, 2), at("c", 3, 3)];
  const findings = { segments, unskimmed: segments, diagnostics: [{ line: 3, message: "Missing" }] };
  expect(tally.add("one.c", { valid: true, definitions }, findings, ["function"])).toEqual([
    "one.c:3: missing c 3-3",
    "one.c:3: flagged Missing",
  ]);
  tally.add("two.c", { valid: false }, { ...findings, segments: [] }, ["function"]);
  expect(
    renderTable([{ language: "C", corpora: ["lib 1.0"], oracle: "cc", tally }])
      .split("\n")
      .slice(2),
  ).toEqual([
    "| C | lib 1.0 | cc | 1 | 3 | 66.66% | 100.00% | 1 of 1 (100.0%) |",
    "",
    "- C: files left out because the oracle could not read them: 1",
    "- C: `check` flags 1 of the 1 that it rejects",
    "- C: FAILED, files whose results change with skimming: 1",
  ]);
});

test("each further measure that an oracle gives has a row", () => {
  const tally = new Tally();
  const findings = {
    segments: [],
    unskimmed: [],
    diagnostics: [],
    measures: {
      calls: [
        [1, "f"],
        [3, "g"],
      ],
      imports: [[1, "os"]],
    },
  };
  const measures = {
    calls: [
      [1, "f"],
      [1, "f"],
      [2, "g"],
    ],
  };
  expect(tally.add("a.py", { definitions: [], measures }, findings, [])).toEqual([
    "a.py:1: missing from calls: f",
    "a.py:2: missing from calls: g",
    "a.py:3: extra in calls: g",
  ]);
  const table = renderTable([{ language: "Python", corpora: [], oracle: "ast", tally }]);
  expect(table).toEndWith("--: |\n| Python | calls | 3 | 33.33% | 50.00% |");
});

test("a target is wrong also where the oracle says that the call is of no top-level function", () => {
  const place = (line) => ({ file: "a.py", line, column: 1 });
  const judged = [1, 2, 3, 4].map((line) => ({
    ...place(line),
    targets: line < 4 ? ["b.py:1"] : [],
    isOfTopLevelFunction: line < 4,
  }));
  const found = [1, 2, 4].map((line) => ({ ...place(line), target: { file: "b.py", line, qualifiedName: "f" } }));
  expect(scoreTargets(judged, found, () => {})).toEqual({ calls: 3, resolved: 2, right: 1, wrong: 2 });
});
