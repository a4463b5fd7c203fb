import { expect, test } from "bun:test";
import { languages } from "#languages";
import { unlimited } from "../../src/core/budget.ts";
import { findDefinitions } from "../../src/core/facts/find-definitions.ts";
import { portableSpelling } from "../../src/core/language/portable-spelling.ts";
import { validateQuery } from "../../src/core/search/query/validate-query.ts";
import { engine } from "../support/engine.ts";
import { captures, capturesIn, parse, samplesOf, texts } from "./support.ts";

const example = "(function_definition name: (identifier) @func)";
const warningsOf = (id, source) => validateQuery(engine.grammar(id), source).warnings;
const portableOf = (id, source) => warningsOf(id, source)[0].message.split("spelling is ")[1];

test("the protocol's example", () => {
  const text = "#include <stdio.h>\n\nint add(int a, int b) {\n    return a + b;\n}\n\nint main() {\n    return 0;\n}";
  expect(captures("c", text, example)).toMatchObject([
    { name: "func", text: "add", startPosition: { row: 2, column: 4 }, endPosition: { row: 2, column: 7 }, match: 0 },
    { name: "func", text: "main", startPosition: { row: 6, column: 4 }, endPosition: { row: 6, column: 8 }, match: 1 },
  ]);
  const [{ code, message }] = warningsOf("c", example);
  expect(code).toBe("QueryRewritten");
  expect(message).toEndWith("(function_definition declarator: (function_declarator declarator: (identifier) @func))");
});

test("through pointers, parentheses and qualifiers", () => {
  const c = "char **a(void) {}\nint (b)(int x) {}\nvoid (*c(int s))(int) {}\nint prototype(void);\n";
  expect(texts("c", c, example)).toEqual(["a", "b", "c"]);
  const cpp = "int &A::B::f() {}\nA::~A() {}\nstruct S { void g() {} bool operator==(S) {} };\n";
  expect(texts("cpp", cpp, example)).toEqual(["f", "~A", "g", "operator=="]);
  expect(texts("cpp", cpp, "(function_definition name: (destructor_name) @d)")).toEqual(["~A"]);
  expect(texts("cpp", cpp, "(function_definition name: (qualified_identifier) @q)")).toEqual(["B::f", "A::~A"]);
});

test("with predicates, other children, and other patterns around it", () => {
  const text = "int a() { x(); }\nchar *b() { y(); }\n";
  const named = '(function_definition type: (_) @type name: (_) @name body: (_) @body (#eq? @name "b"))';
  expect(texts("c", text, named)).toEqual(["char", "b", "{ y(); }"]);
  expect(texts("c", text, '(function_definition name: (_) @name (#not-eq? @name "b"))')).toEqual(["a"]);
  expect(texts("c", text, "(translation_unit (function_definition name: (_) @name)+)")).toEqual(["a", "b"]);
  expect(texts("c", text, `[${example} (call_expression function: (_) @func)]`)).toEqual(["a", "x", "b", "y"]);
  expect(texts("c", text, "(function_definition !name) @anonymous")).toEqual([]);
});

test.each([
  ["powershell", "function global:Get-A { 1 }", "function_statement", "Get-A"],
  ["powershell", "function script:script { 1 }", "function_statement", "script"],
  ["cpp", "struct A { operator int() const {} };", "function_definition", "operator int"],
  ["r", "first <- function() 1", "function_definition", "first"],
  ["r", "`%+%` <- function(a, b) 1", "function_definition", "%+%"],
  ["r", '"size<-" <- function(x, value) 1', "function_definition", "size<-"],
  ["javascript", "const first = () => 1", "arrow_function", "first"],
  ["typescript", 'x = { "a-b": () => 1 }', "arrow_function", "a-b"],
])("%s: the name in %j is the one that parse reports, also to a predicate", (id, text, type, name) => {
  const startIndex = text.lastIndexOf(name);
  for (const any of ["(_)", "(identifier)"]) {
    expect(captures(id, text, `(${type} name: ${any} @f (#eq? @f "${name}"))`)).toMatchObject([
      { text: name, startIndex, endIndex: startIndex + name.length },
    ]);
  }
});

test("a name's own type gives the whole node", () => {
  const source = "(function_statement name: (function_name) @f)";
  expect(texts("powershell", "function global:Get-A { 1 }", source)).toEqual(["global:Get-A"]);
});

test.each(["(_)", "_", "(identifier)"])("PowerShell's portable spelling of %s captures the name alone", (name) => {
  const text = "function f($a) { 1 }\nclass A { [Obsolete()] static [int] g($b) { 2 } A() : base(1) {} }\n";
  const found = (type) => texts("powershell", text, portableOf("powershell", `(${type} name: ${name} @f)`));
  expect(found("function_statement")).toEqual(["f"]);
  expect(found("class_method_definition")).toEqual(["g", "A"]);
});

test("a query that is valid as written is not rewritten", () => {
  expect(warningsOf("python", example)).toEqual([]);
  expect(texts("r", "f <- function() 1", "(function_definition name: _ @keyword)")).toEqual(["function"]);
  expect(warningsOf("c", "(struct_specifier name: (_) @name) (_ name: (_) @name)")).toEqual([]);
});

test.each(
  languages.filter(({ nameField }) => Object.keys(nameField).length > 0).map((language) => [language.id, language]),
)(
  "%s: name: finds each name in the samples, and the portable spelling is valid",
  (id, { nameField }) => {
    const grammar = engine.grammar(id);
    for (const type of Object.keys(nameField)) {
      expect(validateQuery(grammar, portableSpelling(grammar.manifest, type, "_ @name"))).toEqual({
        diagnostics: [],
        warnings: [],
      });
      const source = `(${type} name: (identifier) @name)`;
      const [warning] = warningsOf(id, source);
      if (!warning) continue;
      for (const name of ["(identifier)", "(_)"]) {
        const portable = portableOf(id, `(${type} name: ${name} @name)`);
        expect(validateQuery(grammar, portable), portable).toEqual({ diagnostics: [], warnings: [] });
      }
      for (const { text, file } of samplesOf(id)) {
        const parsed = parse(id, text, file);
        const defined = findDefinitions(grammar, parsed, unlimited).definitions.filter(
          ({ node, valueNode, nameNode }) => nameNode && [node.type, valueNode?.type].includes(type),
        );
        const expected = defined
          .sort((a, b) => a.nameNode.startIndex - b.nameNode.startIndex)
          .map(({ name, nameNode }) => (nameNode.text.includes(name) ? name : nameNode.text));
        // A header in another branch of an `#if` is found too, but is no definition of the tree.
        const found = capturesIn(parsed, source).filter(({ startIndex }) => parsed.repaired[startIndex] !== " ");
        expect(found.map(({ text }) => text)).toEqual(expected);
        expect(found.map(({ startIndex }) => startIndex)).toEqual(
          defined.map(({ nameNode }, index) => nameNode.startIndex + nameNode.text.lastIndexOf(expected[index])),
        );
        parsed.tree.delete();
      }
    }
  },
  60_000,
);
