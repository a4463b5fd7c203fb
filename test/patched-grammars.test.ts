// support/syntax/<id>.txt holds model-labelled pieces of code that a grammar once misread, between `----` lines.
// Those after a `---- invalid` line must stay errors.
import { describe, expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { diagnosticsOf } from "../src/core/syntax/diagnostics.ts";
import { parseSource } from "../src/core/syntax/parse.ts";
import { texts } from "./query/support.ts";
import { engine, outlineText } from "./support/engine.ts";

const folder = join(import.meta.dirname, "support", "syntax");

function isValid(id, text) {
  const parsed = parseSource(engine.grammar(id), { text, file: "" });
  const errors = diagnosticsOf(parsed);
  parsed.tree.delete();
  return errors.length === 0;
}

describe.each(readdirSync(folder).map((name) => basename(name, ".txt")))("%s", (id) => {
  const pieces = `\n${readFileSync(join(folder, `${id}.txt`), "utf8")}`.split(/^----/m);
  test.each(pieces)("%j", (piece) => {
    const text = piece.slice(piece.indexOf("\n") + 1);
    for (const end of ["\n", "\r\n"])
      expect(isValid(id, text.replaceAll("\n", end))).toBe(!piece.startsWith(" invalid"));
  });
});

test.each([
  ["zig", "fn f() void { _ = await a; await(b); }", "(await_expression) @x", ["await a"]],
  ["java", "class A { A() { f(); this(1); } }", "(explicit_constructor_invocation) @x", ["this(1);"]],
  [
    "go",
    "package a\nvar b, c, d = new(T), new(*p.T), new(f(1) + 2)",
    "(argument_list [(type_identifier) (pointer_type)] @x)",
    ["T", "*p.T"],
  ],
  ["ruby", 'a<<"b"\nc <<D\nd\nD\ne <<f\n', "(heredoc_beginning) @x", ["<<D"]],
  ["ruby", "a = <<A\n#{<<B}\nA\nB\nA\nb\n", "(program (identifier) @x)", ["b"]],
  ["scala", "def f = a &&\n  b\ndef g = c\n  || d\n", "(infix_expression right: (_) @x)", ["b", "d"]],
  ["scala", "val f = { a: Int => a }", "(lambda_expression parameters: (_) @x)", ["a"]],
  ["scala", "class A extends B\n{\n  def c = 1\n}", "(class_definition (template_body (_) @x))", ["def c = 1"]],
  ["scala", "class A[B]\n(c: C)\n  extends D", "(class_definition (extends_clause) @x)", ["extends D"]],
  ["scala", "val a = new B()\n\n{ c }", "(val_definition) @x", ["val a = new B()"]],
  ["scala", "val a = <b>{c(1)}</b>", "(xml_element (block (call_expression) @x))", ["c(1)"]],
  ["kotlin", '@A(1)\n@B("c")\nopen class D\nclass E', "(modifiers (annotation) @x)", ["@A(1)", '@B("c")']],
  ["kotlin", "fun f() {\n  a()\n  +b\n}", "(unary_expression) @x", ["+b"]],
  ["kotlin", 'val a = $$"$b $$c"', "(interpolation (identifier) @x)", ["c"]],
  ["kotlin", "val a = try {} catch (b: B) {}\nfinally {}", "(finally_block) @x", ["finally {}"]],
  ["swift", "class A {\n#if B\nvar c = 1\n#endif\n}", "(class_body (directive) @x)", ["#if B", "#endif"]],
  ["swift", "f(/^a\\/b/, c / d / e, #/h/i/#, /F.g)", "(regex_literal) @x", ["/^a\\/b/", "#/h/i/#"]],
  ["swift", 'f("\\(a)/*")\ng("*/")', "(call_expression (simple_identifier) @x)", ["f", "g"]],
  ["swift", "f(())", "(tuple_expression) @x", ["()"]],
  ["swift", "func f() throws(E) {}", "(throws_clause type: (_) @x)", ["E"]],
])("%s reads %j rightly", (id, text, query, expected) => {
  expect(texts(id, text, query)).toEqual(expected);
});

test("Scala's names lose their backticks, and a comment before a brace changes no outline", () => {
  const text = "object A {\n  def `b c` = 1\n}\nclass D extends E\n// f\n{\n  def g = 1\n}\n";
  for (const skim of [true, false]) {
    const { segments } = outlineText("a.scala", text, { skim });
    expect(segments.map(({ name, endLine }) => `${name} ${endLine}`)).toEqual(["A 3", "b c 2", "D 8", "g 7"]);
  }
});
