import { expect, test } from "bun:test";
import { outlineText } from "./support/engine.ts";

const comments = (indent: string) => `${indent}# a comment..\n`.repeat(12_000);

function linesOf(text: string) {
  const { segments, warnings } = outlineText("a.py", text, { skim: false });
  expect(warnings).toEqual([]);
  return segments.map(({ name, startLine, endLine }) => [name, startLine, endLine]);
}

test("a Python file of 180 kB of comments is read, wherever they stand", () => {
  expect(linesOf(`def f():\n  a()\n${comments("")}def g(): pass\n`)).toEqual([
    ["f", 1, 2],
    ["g", 12_003, 12_003],
  ]);
  for (const indent of ["", "  "]) {
    expect(linesOf(`def f():\n  a()\n${comments(indent)}  b()\ndef g(): pass\n`)).toEqual([
      ["f", 1, 12_003],
      ["g", 12_004, 12_004],
    ]);
  }
});

test("a run of Python comments can end one block and not the one around it", () => {
  expect(linesOf(`class A:\n  def f():\n    a()\n${comments("")}  def g(): pass\nx = 1\n`)).toEqual([
    ["A", 1, 12_004],
    ["f", 2, 3],
    ["g", 12_004, 12_004],
    ["x", 12_005, 12_005],
  ]);
});
