import { expect, test } from "bun:test";
import { outlineText } from "../support/engine.ts";
import { testValidity, textsOf } from "./support.ts";

testValidity("html", "a.html", (code) => `<div>${code}</div>`, {
  valid: ["Q & A", "a > b", "a < b", "<title></title><textarea><</textarea>"],
  invalid: ["<p <b></b></p>", "<p a=></p>", "<textarea>never closed"],
});

test.each([
  ["<p> Q & A > b < c </p>", ["Q & A > b < c"]],
  ["<p>< 3 &amp; &# &#x; &#1;&</p>", ["< 3", "&# &#x;", "&"]],
  ["<p>a <<b>c</b></p>", ["a <", "c"]],
  ["<title>a <b>c</b> &lt; d</title>", ["a <b>c</b>", "d"]],
  ["<textarea><!-- </textareas> </TEXTAREA ><p>a</p>", ["<!-- </textareas>", "a"]],
  ["<svg><title><b>a</b></title></svg>", ["a"]],
])("the text of %j", (text, expected) => {
  expect(textsOf("html", "a.html", text, "text")).toEqual(expected);
});

test("a tag in a textarea is no element", () => {
  const { segments, warnings } = outlineText("a.html", "<textarea id=a><p id=b></textarea><p id=c></p>");
  expect([segments.map(({ name }) => name), warnings]).toEqual([["a", "c"], []]);
});
