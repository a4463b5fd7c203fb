import { expect, test } from "bun:test";
import { texts } from "./query/support.ts";

test.each([
  ["julia", "function_definition", "function Base.add(a)::Int where T\nend\n"],
  ["julia", "macro_definition", "macro add(a)\nend\n"],
  ["ocaml", "let_binding", "let add a b = a + b\n"],
  ["ocaml", "method_definition", "class c = object method add a = a end\n"],
  ["sql", "create_function", "CREATE FUNCTION shop.add(n int) RETURNS int AS $$ SELECT n; $$ LANGUAGE sql;\n"],
  ["sql", "create_function", "CREATE FUNCTION shop.add(n int) RETURNS int AS $$ SELECT n; $$ LANGUAGE sql;\n?;\n"],
  ["cmake", "function_def", "function(add a)\nendfunction()\n"],
  ["cmake", "macro_def", "macro(add a)\nendmacro()\n"],
])("`name:` works on %s's %s", (language, type, text) => {
  expect(texts(language, text, `(${type} name: (_) @name)`)).toEqual(["add"]);
});
