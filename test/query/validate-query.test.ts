import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { readManifests } from "../../scripts/build/manifests.ts";
import { compileQuery } from "../../src/core/search/query/compile-query.ts";
import { mayMatch, requiredLiterals } from "../../src/core/search/query/required-literals.ts";
import { validateQuery } from "../../src/core/search/query/validate-query.ts";
import { engine } from "../support/engine.ts";
import { seeded } from "../support/random.ts";
import { failure, packageQueries } from "./support.ts";

const python = engine.grammar("python");

test.each([
  ["(function_defintion) @f", 2, 'no node type "function_defintion"', "function_definition"],
  ['"retrun" @k', 1, 'no token "retrun"', "return"],
  ["(assert) @a", 2, 'no node type "assert"', "assert_statement"],
  ["(exec) @e", 2, 'no node type "exec"', "exec_statement"],
  ["(E) @e", 2, 'no node type "E"'],
  ["(call fnction: (_))", 7, '(call) has no field "fnction"', "function"],
  ["(call name: (identifier))", 7, '(call) has no field "name"', "arguments"],
  ["(call !body)", 8, '(call) has no field "body"'],
  ["(call [function: (_) body: (_)])", 22, '(call) has no field "body"'],
  ["(_ nmae: (_))", 4, 'Python has no field "nmae"', "name"],
  ["(function_definition name: (string))", 29, '(string) cannot be the "name" of'],
  ["(function_definition (return_statement))", 23, "cannot be a child of (function_definition)"],
  ["(function_definition body: (_) name: (_))", 32, "Impossible pattern"],
  ['((identifier) @i (#equals? @i "a"))', 19, "Unknown predicate #equals?"],
  ['((identifier) @i (#mach? @i "a"))', 19, "Unknown predicate", "#match?"],
  ['((identifier) @i (#eq @i "a"))', 19, "Unknown predicate", "#eq?"],
  ["((identifier) @i (#eq? @i))", 18, "#eq? takes a capture, and then"],
  ["((identifier) @i (#match? @i @i))", 18, "#match? takes a capture, and then one string"],
  ['((identifier) @name (#eq? @nam "a"))', 27, "no capture @nam", "@name"],
  ['(string) @s ((identifier) @i (#eq? @s "a"))', 36, "no capture @s"],
  ['(identifier) @i (#eq? @i "a")', 17, "outside every pattern"],
  ['((identifier) @i (#match? @i "(a"))', 30, 'a "(" is not closed'],
  ['((identifier) @i (#match? @i "(a{999}){999}"))', 30, "too large"],
  ['((identifier) @i (#lua-match? @i "%b()"))', 34, "not supported"],
  ["((identifier) @i (#has-parent? @i cal))", 35, 'no node type "cal"', "call"],
  ["((identifier) @i (#has-parent? @i class))", 35, '"class" is a token'],
  ["(binary_operator operator: (_))", 18, '(_) cannot be the "operator"'],
  ["(identifier) @a @b @c @d", 23, "at most 3 captures"],
  ["(call (identifier", 7, 'This "(" is not closed'],
  ["(call))", 7, 'Unexpected ")"'],
  ['(call "(', 7, "string is not closed"],
  ["(call function:)", 7, "Expected a pattern"],
  ["identifier", 1, 'Unexpected "identifier"'],
  ["[]", 1, "at least one pattern"],
])("%s", (source, column, message, suggestion = undefined) => {
  const error = failure(() => compileQuery(python, `; é😀\r\n${source}`));
  expect(error).toMatchObject({ code: "InvalidQuery", line: 2, column, hint: expect.any(String) });
  expect(error.message).toContain(message);
  if (suggestion) expect(error.suggestions[0]).toBe(suggestion);
});

test("validation lists every fault, in order", () => {
  const source =
    "(cal)\n(call body: (_) @b (#foo? @b))\n(pair value: (_) key: (_))\n(pair)\n(call arguments: (_) function: (_))";
  const { diagnostics } = validateQuery(python, source);
  expect(diagnostics.map(({ line, column }) => `${line}:${column}`)).toEqual(["1:2", "2:7", "2:21", "3:18", "5:22"]);
  expect(diagnostics[0]).toMatchObject({ startIndex: 1, endIndex: 4, suggestions: expect.arrayContaining(["call"]) });
});

test("a grammar that ships no node types is checked too", () => {
  const [{ message }] = validateQuery(engine.grammar("fortran"), "(if_statement name: (_))").diagnostics;
  expect(message).toContain('(if_statement) has no field "name"');
});

test.each([
  ["nesting", "(".repeat(100_000), "nest more than"],
  ["patterns", "(call) ".repeat(100_000), "more than 12000"],
  ["regex nesting", `((_) @a (#match? @a "${"(".repeat(100_000)}"))`, "nests more than"],
  ["class nesting", `((_) @a (#match? @a "${"[".repeat(100_000)}"))`, "nests more than"],
  ["regexes", `((_) @a ${'(#match? @a "a{40000}")'.repeat(10_000)})`, "too large together"],
  ["name", `(${"x".repeat(500_000)})`, "no node type"],
])("a huge query is refused: %s", (_name, source, message) => {
  const error = failure(() => compileQuery(python, source));
  expect(error.message).toContain(message);
  expect(JSON.stringify(error).length).toBeLessThan(1000);
});

test("a damaged query compiles exactly if it validates, and fails only as InvalidQuery", () => {
  const random = seeded(1);
  const whole =
    '(call function: [(identifier) @f (attribute !object)]? . (_ "(" _* @a .) (#match? @f "^[a-z]\\\\w{1,3}(?i:x)"))';
  for (let round = 0; round < 300; round++) {
    const at = random.below(whole.length);
    const source = whole.slice(0, at) + random.pick(["", ...'()[]@#".:!?\\_/']) + whole.slice(at + random.below(9));
    const [first] = validateQuery(python, source).diagnostics;
    if (first) expect(failure(() => compileQuery(python, source)).code).toBe("InvalidQuery");
    else compileQuery(python, source).delete();
    expect(typeof mayMatch(requiredLiterals(source))("f(x)", { wholeWords: true })).toBe("boolean");
  }
}, 60_000);

test.each(
  readManifests().flatMap((manifest) =>
    packageQueries(manifest).map((file) => [manifest.id, file.split("/").at(-1), file]),
  ),
)(
  "%s: the package's %s is valid as written",
  (id, _name, file) => {
    const { diagnostics, warnings } = validateQuery(engine.grammar(id), readFileSync(file, "utf8"));
    // Some of them do lose a backslash.
    expect([...diagnostics, ...warnings.filter(({ code }) => code !== "LostBackslash")]).toEqual([]);
  },
  60_000,
);

test.each([
  ["(call)", "NoCapture", "(call) @match"],
  ["(call) @a (string)", "NoCapture", "Pattern 1"],
  [String.raw`((identifier) @a (#match? @a "^\w+"))`, "LostBackslash", String.raw`Write "^\\w+"`],
  [String.raw`((identifier) @a (#not-match? @a "[\d.]\."))`, "LostBackslash", String.raw`Write "[\\d.]\\."`],
  [String.raw`((identifier) @a (#match? @a "\\[\*"))`, "LostBackslash", String.raw`Write "\\[\\*"`],
])("%s gives the warning %s", (source, code, advice) => {
  const { warnings } = validateQuery(engine.grammar("python"), source);
  expect(warnings).toEqual([{ code, message: expect.stringContaining(advice) }]);
});

test.each([String.raw`^\\w+\n\"`, String.raw`[%\*\?]\/`])("the regex %s means what it says", (regex) => {
  expect(validateQuery(engine.grammar("python"), `((identifier) @a (#match? @a "${regex}"))`).warnings).toEqual([]);
});
