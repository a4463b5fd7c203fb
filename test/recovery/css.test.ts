import { expect, test } from "bun:test";
import { outlineText } from "../support/engine.ts";
import { testValidity } from "./support.ts";

testValidity("css", "a.css", (code) => code, {
  valid: ["a { b: c !IMPORTANT; d: e ! important }", "@CHARSET 'x';", "a { b&, &&, & &, :not(&) & { c: d } }"],
  invalid: ["a { b: c ! }", "@keyframes s { entry { a: b } }", "@scope (.a) to {}", "@MEDIA {}"],
});

test.each([
  ["@scope (.a) {\n img { a: b }\n}", ["rule @scope (.a)", "rule img"]],
  ["@scope (.a, .b) TO (.c) {} @scope to (.d) {}", ["rule @scope (.a, .b) TO (.c)", "rule @scope to (.d)"]],
  ["@MEDIA print {} @Media NOT a AND (b: c) {}", ["media_query print", "media_query NOT a AND (b: c)"]],
  ["@IMPORT URL(a.css); @NAMESPACE n 'b'; @SUPPORTS (a: b) {}", ["import a.css", "namespace n", "supports (a: b)"]],
  ["@mediax notebook {}", ["rule @mediax notebook"]],
  [".card { .dark & { color: red } }", ["rule .card", "rule .dark &"]],
  ['@keyframes "s" { to { a: b } }', ["keyframes s"]],
  ["@KEYFRAMES s { FROM {} TO {} } @-WEBKIT-Keyframes t {}", ["keyframes s", "keyframes t"]],
  ["@keyframes s { entry 10% { a: b } exit-crossing 0%, cover 1.5% {} } b {}", ["keyframes s", "rule b"]],
])("the segments of %j", (text, expected) => {
  const { segments, warnings } = outlineText("a.css", text);
  expect([segments.map(({ type, name }) => `${type} ${name}`), warnings]).toEqual([expected, []]);
});
