import { expect, test } from "bun:test";
import { outlineText } from "../support/engine.ts";

/** For each language: a file with a gap on line 3, the unfinished lines to put there, and its segments. */
const files = [
  [
    "a.cs",
    "class A {\n  void B() {\n    GAP\n  }\n  void C() { }\n}\n",
    ["if (x) {", "Call(a,"],
    ["1-6 class A", "2-4 method B", "5-5 method C"],
  ],
  [
    "a.rs",
    "impl A {\n  fn b() {\n    GAP\n  }\n  fn c() {}\n}\n",
    ["if x {", "call(a,"],
    ["1-6 impl A", "2-4 method b", "5-5 method c"],
  ],
  [
    "a.R",
    "a <- function() {\n  x\n  GAP\n}\nb <- function() {\n}\n",
    ["if (x) {", "call(a,", "y <-"],
    ["1-4 function a", "5-6 function b"],
  ],
  [
    "a.sh",
    'a() {\n  x\n  GAP\n}\nb() {\n  echo "b"\n}\n',
    ["if x; then", 'echo "open', "y=$(x", "for y in x; do"],
    ["1-4 function a", "5-7 function b"],
  ],
  [
    "a.f90",
    "subroutine a\n  x = 1\n  GAP\nend subroutine\nsubroutine b\nend subroutine\n",
    ["if (x) then", "call f(a,", "y =", "do i = 1, 2"],
    ["1-4 subroutine a", "5-6 subroutine b"],
  ],
];

test.each(files.flatMap(([file, text, lines, expected]) => lines.map((line) => [file, line, text, expected])))(
  "%s: the unfinished line %j is an error, and hides no definition",
  (file, line, text, expected) => {
    const { segments, warnings } = outlineText(file, text.replace("GAP", line), { skim: false });
    expect(segments.map(({ startLine, endLine, type, name }) => `${startLine}-${endLine} ${type} ${name}`)).toEqual(
      expected,
    );
    expect(warnings.flatMap(({ ranges }) => ranges.map(({ startLine }) => startLine))).toEqual([3]);
  },
);
