import { describe, expect, test } from "bun:test";
import { unlimited } from "../../src/core/budget.ts";
import { compileQuery } from "../../src/core/search/query/compile-query.ts";
import { findMatches } from "../../src/core/search/query/find-matches.ts";
import { captures, capturesIn, parse, texts } from "./support.ts";

const shop = `LIMIT = 3
@cached
def total(items):
    return add(items, tax(1))  # note

class Cart:
    def Add(self, item):
        self.log("é😀", item)
`;

describe("captures", () => {
  test("come in source order, outer first, with match, pattern and parent", () => {
    const found = captures(
      "python",
      shop,
      "(call function: (identifier) @f) @call (class_definition name: (_) @class)",
    );
    expect(found.map(({ name, text, match, pattern, parent }) => [name, text, match, pattern, parent])).toEqual([
      ["call", "add(items, tax(1))", 0, 0, "total"],
      ["f", "add", 0, 0, "total"],
      ["call", "tax(1)", 1, 0, "total"],
      ["f", "tax", 1, 0, "total"],
      ["class", "Cart", 2, 1, "Cart"],
    ]);
  });

  test("a definition holds its parts and its decorators, but not itself", () => {
    const parents = (source) => captures("python", shop, source).map(({ parent }) => parent);
    expect(parents("(function_definition) @f")).toEqual([undefined, "Cart"]);
    expect(parents("(function_definition body: (_) @body)")).toEqual(["total", "Add"]);
    expect(parents("(decorator) @d")).toEqual(["total"]);
    expect(parents("(module) @m")).toEqual([undefined]);
  });

  test.each(["\n", "\r\n", "\r"])("positions are UTF-16 units of the text as it is, with line end %j", (lineEnd) => {
    const text = shop.replaceAll("\n", lineEnd);
    const [item] = captures("python", text, "(argument_list (string) (identifier) @item)", { includeLine: true });
    expect(item).toMatchObject({ startPosition: { row: 7, column: 24 }, lineText: '        self.log("é😀", item)' });
    expect(text.slice(item.startIndex, item.endIndex)).toBe("item");
    expect(
      texts("python", text, `((class_definition) @c (#contains? @c ${JSON.stringify(`:${lineEnd} `)}))`),
    ).toHaveLength(1);
  });

  test("text can be left out, and the line of minified code is cut", () => {
    const text = `f(${"1,".repeat(2000)}x,${"1,".repeat(2000)})`;
    const [x] = captures("python", text, "(argument_list (identifier) @x)", { includeText: false, includeLine: true });
    expect(x.text).toBeUndefined();
    expect(x.lineText).toContain(",x,");
    expect(x.lineText).toHaveLength(200);
  });

  test("the whole query syntax is passed on", () => {
    const text = "def f(a, b): return {a: b}\ndef g() -> int: pass\n";
    expect(texts("python", text, "(parameters . (identifier) @first) ; comment")).toEqual(["a"]);
    expect(texts("python", text, "(parameters (identifier) @last .)")).toEqual(["b"]);
    expect(texts("python", text, "(function_definition !return_type name: _ @name)")).toEqual(["f"]);
    expect(texts("python", text, '(pair _ ":" @colon)')).toEqual([":"]);
    expect(texts("python", text, '(parameters "(".(_) @a)')).toEqual(["a"]);
    expect(texts("python", text, '["return" "pass"] @keyword')).toEqual(["return", "pass"]);
    expect(texts("python", text, "(pair key: (primary_expression/identifier) @key)")).toEqual(["a"]);
    expect(texts("python", text, '((identifier) @i (.eq? @i "g"))')).toEqual(["g"]);
    expect(texts("python", text, "; nothing")).toEqual([]);
    expect(texts("java", "class A { int a = 1 }", '(MISSING ";") @m (MISSING) @any')).toEqual(["", ""]);
    expect(texts("json", "[1, @@]", "(array (ERROR) @e)")).toHaveLength(1);
  });

  test("queries that differ only in predicates and names share tree-sitter's work, and outlive each other", () => {
    const parsed = parse("python", shop);
    const first = compileQuery(parsed.grammar, '((identifier) @a (#eq? @a "tax"))');
    const second = compileQuery(parsed.grammar, '( (identifier) @b\n (#match? @b "^C") )');
    expect(second.program.query).toBe(first.program.query);
    first.delete();
    first.delete();
    for (let count = 1; count < 20; count++) capturesIn(parsed, "(integer) @i ".repeat(count));
    const [match] = findMatches(second, parsed, { budget: unlimited });
    expect(match.captures.map(({ name, node }) => [name, node.text])).toEqual([["b", "Cart"]]);
  });
});

describe("predicates", () => {
  const identifiers = (call) => texts("python", shop, `((identifier) @i (#${call}))`);

  test.each([
    ['ieq? @i "ADD"', ["add", "Add"]],
    ['contains? @i "ax" "og"', ["tax", "log"]],
    ['lua-match? @i "^%u[%u_]+$"', ["LIMIT"]],
    ['lua-match? @i "^[^%l]%l-t$"', ["Cart"]],
    ['lua-match? @i "%f[%l]dd"', ["Add"]],
    ["has-parent? @i decorator attribute", ["cached", "self", "log"]],
    ["has-ancestor? @i parameters", ["items", "self", "item"]],
  ])("#%s, and its opposite", (call, expected) => {
    expect(identifiers(call)).toEqual(expected);
    expect(identifiers(`not-${call}`)).toHaveLength(texts("python", shop, "(identifier) @i").length - expected.length);
  });

  test.each([
    ["has-ancestor? @i statement", ["g", "x"]],
    ["not-has-ancestor? @i statement", ["f"]],
    ["has-parent? @i expression", ["g"]],
    ["has-parent? @i _declarator argument_list", ["f", "x"]],
  ])("a supertype stands for its subtypes in #%s", (call, expected) => {
    expect(texts("c", "int f(void){ return g(x); }", `((identifier) @i (#${call}))`)).toEqual(expected);
  });

  test("a supertype stands for the subtypes of a supertype in it", () => {
    expect(texts("python", "a = f(b)", "((identifier) @i (#has-ancestor? @i expression))")).toEqual(["f", "b"]);
  });

  test("directives and assertions filter nothing", () => {
    const source = '((integer) @n (#set! kind "x") (#strip! @n "y") (#is-not? local)) (#set! a b) (string) @s';
    expect(captures("python", shop, source).map(({ pattern }) => pattern)).toEqual([0, 0, 2]);
  });

  test("an any- form needs one node of a repeated capture, and the plain form all", () => {
    const count = (call) => texts("python", "# a\n# b\n", `((comment)+ @c (#${call}))`).length;
    expect(['eq? @c "# a"', 'any-eq? @c "# a"', 'any-eq? @c "# z"', 'any-not-eq? @c "# a"'].map(count)).toEqual([
      0, 2, 0, 2,
    ]);
    expect(['match? @c "#"', 'any-match? @c "b"', 'any-match? @c "z"', 'any-not-match? @c "#"'].map(count)).toEqual([
      2, 2, 0, 0,
    ]);
  });

  test("two captures are compared", () => {
    const left = (name) =>
      texts("python", "a = a\nb = B\nc = d\n", `(assignment left: (_) @l right: (_) @r (#${name}? @l @r))`);
    expect([left("eq"), left("ieq"), left("not-ieq")]).toEqual([
      ["a", "a"],
      ["a", "a", "b", "B"],
      ["c", "d"],
    ]);
  });

  test("a regex on which backtracking gives up still gets the right answer", () => {
    const name = `${"a".repeat(5000)}b`;
    expect(texts("python", name, '((identifier) @i (#match? @i "^(a|aa)+$|b$"))')).toEqual([name]);
    expect(texts("python", name, '((identifier) @i (#match? @i "^(a+)+$"))')).toEqual([]);
  });
});

test("matches can be found in one node, with those that a predicate rejected", () => {
  const parsed = parse("python", shop);
  const query = compileQuery(parsed.grammar, '(call function: (_) @f (#eq? @f "tax"))');
  const node = parsed.tree.rootNode.namedChild(1);
  expect(
    findMatches(query, parsed, { budget: unlimited, node, includeRejected: true }).map((match) => match.rejection),
  ).toEqual([{ reason: '(#eq? @f "tax") is false: @f is "add"', startIndex: 23, endIndex: 38 }, undefined]);
});
