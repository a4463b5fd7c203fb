import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { Query } from "web-tree-sitter";
import { fromRoot } from "../scripts/build/root.ts";
import { texts } from "./query/support.ts";
import { engine } from "./support/engine.ts";

test.each(["sql", "dockerfile", "make", "xml"])("the published %s grammar's highlights compile for ours", (id) => {
  const source = readFileSync(fromRoot("node_modules", "tree-sitter-wasm", "out", id, "highlights.scm"), "utf8");
  const query = new Query(engine.grammar(id).parser.language, source);
  expect(query.patternCount()).toBeGreaterThan(5);
  query.delete();
});

test.each([
  ["sql", "SET @a = 'b';", "(set_statement (object_reference) (literal) @x)", ["'b'"]],
  ["sql", "CREATE TABLE a.b (c int, PRIMARY KEY (c));", "(constraints (constraint) @x)", ["PRIMARY KEY (c)"]],
  ["sql", "-- a\nSELECT n * 2;", "((comment) . (statement) @x)", ["SELECT n * 2"]],
  ["sql", "SELECT a FROM b WHERE c > 1", "(from (where predicate: (binary_expression) @x))", ["c > 1"]],
  ["dockerfile", 'COPY ["a", "b"]\n', "(copy_instruction (path) @x)", ['"a"', '"b"']],
  ["dockerfile", "RUN <<A\nb\nA\n", "(shell_fragment (heredoc_marker) @x)", ["<<A"]],
  ["make", "a:\n\tb $(c) $(if $(d),e)\n", "(variable_reference (word) @x)", ["c", "d"]],
])("a query for the published %s grammar matches %j", (id, text, query, expected) => {
  expect(texts(id, text, query)).toEqual(expected);
});
