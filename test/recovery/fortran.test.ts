import { describe, expect, test } from "bun:test";
import { outlineText } from "../support/engine.ts";
import { testValidity, textsOf } from "./support.ts";

/** Lines are separated by `|`. One that starts with a label or a continuation mark is already in its columns. */
function inFixedSubroutine(code) {
  const lines = `SUBROUTINE S|${code}|END`.split("|");
  return lines.map((line) => (/^[\d ]/.test(line) ? `${line}\n` : `      ${line}\n`)).join("");
}

describe("fixed form", () => {
  testValidity("fortran", "a.f", inFixedSubroutine, {
    valid: [
      "COMMON // A, B|COMMON /X/ C, /Y/ D",
      "CHARACTER*8, A|CHARACTER B*(N+1), C*8(3)",
      "REAL*8 H1|LOGICAL NO B",
      "X = 1|CALL F|DATA A /1/, B /2*0./|X = 2",
      "10    FORMAT(1X5HA'B!C,-1PE10.2,<N>I5)",
      "CALL F(4HAB  ,|     $ %VAL(X), &10)",
      "PRINT *, 'one|     $two'",
      "GOTO10|GO TO K|PAUSE 10|END FILE 3|TYPE *, A",
      "IF (A) THEN|10    ELSE|END IF",
      "MASK = 'FF'X",
    ],
    invalid: [
      "X = (1",
      "IF (A) THEN",
      "X = 1|CALL F|DATA A /1,,2/",
      "10    FORMAT(1X,(A)",
      "CALL F(1,|     $ ",
      "X = 1 +",
    ],
  });
});

describe("free form", () => {
  testValidity("fortran", "a.f90", (code) => `subroutine s\n${code}\nend\n`, {
    valid: [
      "class = 1; case(2) = 3",
      "a = [point :: p, q]",
      "allocate(matrix(4) :: m)",
      '#include "a.h"\n_MY_TYPE(KIND_), intent(in) :: a',
      'call f(a, &\n#include "more.inc"\n)',
      "#if 0\nnot code, at all\n#endif",
    ],
    invalid: ["x = a b", "do i = 1, 2", "#ifdef A\nx = 1", "#ifdef A\nx = 1\n#else\nx = = 2\n#endif"],
  });
});

test("captures in a continued statement keep their places", () => {
  const text = "      CALL A(B,\r\nC     CALL NO\r\n     1  C(1))\r\n      END\r\n";
  expect(textsOf("fortran", "a.f", text, "identifier")).toEqual(["A", "B", "C"]);
});

test.each([
  "C     Fixed.\n      SUBROUTINE S(A,\n     $  B)\n      END\n",
  "subroutine s(a, &\n  b)\ncall t\nend\n",
  "      subroutine s(a, &\n     &  b)\n      end\n",
])("without a file name, the text decides the form of %j", (text) => {
  const { segments, warnings } = outlineText("fortran", text);
  expect([segments.map(({ signature }) => signature.toLowerCase()), warnings]).toEqual([["subroutine s(a, b)"], []]);
});

function outlineOf(file, text) {
  const { segments, warnings } = outlineText(file, text);
  expect(warnings).toEqual([]);
  return segments.map(({ type, name, startLine, endLine }) => `${type} ${name} ${startLine}-${endLine}`);
}

test.each([
  ["SUBROUTINEB(X)|END", ["subroutine B 3-4"]],
  ["SUBROUTINEB|END SUBROUTINEB", ["subroutine B 3-4"]],
  ["SUB ROUTINE B(X,|     $*)|E N D", ["subroutine B 3-5"]],
  ["INTEGERFUNCTIONC(X)|10    END|FUNCTIOND()|END", ["function C 3-4", "function D 5-6"]],
  ["DOUBLE PRECISION FUNCTIONC(X)|END", ["function C 3-4"]],
  ["RECURSIVECHARACTER*(*)FUNCTIONC(X)RESULT(Y)|END", ["function C 3-4"]],
  ["PROGRAMP|ENDPROGRAMP", ["program P 3-4"]],
  [
    "MODULEM|TYPET|REAL X|ENDTYPET|CONTAINS|SUBROUTINEA|END|END",
    ["module M 3-10", "derived_type T 4-6", "subroutine A 8-9"],
  ],
  ["MODULE SUBROUTINES|END", ["module SUBROUTINES 3-4"]],
  ["SUBROUTINE B(N)|REAL FUNCTIONS(N)|END", ["subroutine B 3-5"]],
  ["REAL FUNCTIONS(10)|END", []],
  ["SUBROUTINEX=1|END", []],
])("the units of %j, where blanks mean nothing", (code, units) => {
  const text = inFixedSubroutine(`END|${code}`).replace(/ {6}END\n$/, "");
  expect(outlineOf("a.f", text)).toEqual(["subroutine S 1-2", ...units]);
});

test("a keyword may touch its name after a tab", () => {
  expect(outlineOf("a.f", "\tINTEGERFUNCTIONC(X)\n\tEND\n")).toEqual(["function C 1-2"]);
});

test.each([
  ["subroutine spl&\n&it()\nend subroutine\n", ["subroutine split 1-3"]],
  ["sub&\n  &routine s& ! a\n! b\n &p&\n&lit\nx = 1.&\n&5 *&\n&* 2\nend\n", ["subroutine split 1-9"]],
])("a continuation may cut a token in %j", (text, units) => {
  expect(outlineOf("a.f90", text)).toEqual(units);
});
