import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import sarifSchema from "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json";
import Ajv from "ajv-draft-04";
import { fromRoot } from "../../scripts/build/root.ts";
import { startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { underWine } from "../support/platform.ts";
import { repositoryWith } from "../support/repository.ts";
import { loraxd, rewritten, sharedServer } from "./support.ts";

const ask = sharedServer();
const ruleFile = (content) => join(folderWith({ "rule.yml": content }), "rule.yml");
const lint = (rule, source, language = "javascript") =>
  ask("lint", { rules: ruleFile(JSON.stringify({ id: "r", language, ...rule })), source, language });

test.each([
  [
    "inside, with stopBy",
    { rule: { pattern: "f($A)", inside: { kind: "for_statement", stopBy: { kind: "arrow_function" } } } },
    "for (;;) { f(1); () => f(2) }; f(3)",
    ["f(1)"],
  ],
  [
    "has, with a field",
    { rule: { kind: "pair", has: { field: "key", regex: "^a$" } } },
    "x = { a: b, b: a }",
    ["a: b"],
  ],
  [
    "follows, sharing a metavariable",
    { rule: { pattern: "use($A);", follows: { pattern: "free($A);", stopBy: "end" } } },
    "free(a); x; use(b); use(a);",
    ["use(a);"],
  ],
  [
    "precedes and not",
    { rule: { kind: "number", not: { precedes: { kind: "number", stopBy: "end" } } } },
    "[1, 2, 3]",
    ["3"],
  ],
  [
    "nthChild",
    { rule: { kind: "number", nthChild: { position: "2n+1", reverse: true, ofRule: { kind: "number" } } } },
    "[1, 2, 3, 4, a]",
    ["2", "4"],
  ],
  [
    "range",
    { rule: { kind: "number", range: { start: { line: 0, column: 4 }, end: { line: 0, column: 5 } } } },
    "[1, 2]",
    ["2"],
  ],
  [
    "a selector",
    { rule: { kind: "array > number:not(:nth-child(1)), arguments string" } },
    "[1, 2]; f(['a'], 3)",
    ["2", "'a'"],
  ],
  [
    "a utility rule that uses itself",
    {
      rule: { matches: "n", inside: { kind: "arguments" } },
      utils: { n: { any: [{ kind: "number" }, { kind: "parenthesized_expression", has: { matches: "n" } }] } },
    },
    "f(((1)), (a))",
    ["((1))"],
  ],
  [
    "constraints",
    { rule: { pattern: "$F($A)" }, constraints: { F: { regex: "^get" }, A: { kind: "string" } } },
    "getA('a'); getB(1); setC('c')",
    ["getA('a')"],
  ],
  ["a query", { query: '(call_expression function: (identifier) @f (#eq? @f "a")) @call' }, "a(1); b(2)", ["a(1)"]],
  [
    "a query among other conditions",
    { rule: { query: "(arguments (number) @match)", regex: "2" } },
    "a(1, 2); 2",
    ["2"],
  ],
])("a rule may have %s", async (_, rule, source, expected) => {
  expect((await lint(rule, source)).findings.map(({ text }) => text)).toEqual(expected);
});

test.each([
  [
    "transformations",
    {
      rule: { pattern: "f($A)" },
      transform: {
        C: "convert($B, toCase=snakeCase)",
        B: { substring: { source: "$A", startChar: 3 } },
        D: "replace($A, replace='(?P<x>et)', by='$x$1')",
      },
      fix: "f($C, $D)",
    },
    "f(getXMLHttp)",
    "f(xml_http, getetXMLHttp)",
  ],
  [
    "rewriters",
    {
      rule: { pattern: "dict($$$A)" },
      rewriters: [{ id: "p", rule: { pattern: "$K = $V" }, fix: "$K: $V" }],
      transform: { B: "rewrite($$$A, rewriters=[p], joinBy=', ')" },
      fix: "({ $B })",
    },
    "dict(a = 1,b = 2)",
    "({ a: 1, b: 2 })",
  ],
  [
    "a rewriter that uses itself",
    {
      rule: { pattern: "x = $A" },
      rewriters: [
        {
          id: "p",
          language: "js",
          rule: { pattern: "f($B)" },
          transform: { C: "rewrite($B, rewriters=[p])" },
          fix: "[$C]",
        },
      ],
      transform: { D: "rewrite($A, rewriters=[p])" },
      fix: "x = $D",
    },
    "x = f(f(f(1)))",
    "x = [[[1]]]",
  ],
  [
    "expandEnd",
    { rule: { kind: "pair", regex: "^a" }, fix: { template: "", expandEnd: { regex: "," } } },
    "x = {a: 1,b: 2}",
    "x = {b: 2}",
  ],
  ["a query's captures", { query: "(call_expression function: (_) @name) @call", fix: "new $NAME" }, "a()", "new a"],
])("a fix may use %s", async (_, rule, source, expected) => {
  expect(rewritten(source, (await lint(rule, source)).findings)).toBe(expected);
});

test("ignore comments set aside a line, the next line, or a file", async () => {
  const rule = { rule: { pattern: "iex $A" } };
  const lines = async (source) => (await lint(rule, source, "powershell")).findings.map(({ line }) => line);
  const source =
    "iex 1 # ast-grep-ignore\n# ast-grep-ignore: other, r\niex 3\niex 4 # ast-grep-ignore: other\n'ast-grep-ignore'; iex 5";
  expect(await lines(source)).toEqual([4, 5]);
  expect(await lines("# ast-grep-ignore: r\n\niex 1\niex 2")).toEqual([]);
});

test.each([
  ["rule:\n  pattern: f(\n", /rule.yml:4:3: Invalid Python pattern/],
  ["rule:\n  kind: call\n  has:\n    kind: strng\n", /rule.yml:6:5: Python has no kind strng/],
  ["rule:\n  kind: call\n  inside:\n    stopby: end\n", /rule.yml:6:5: The key stopby is not supported/],
  ["rule:\n  any:\n    - kind: call\n    - regex: (\n", /rule.yml:6:7: Invalid regex/],
  ["rule: { kind: call }\nconstraint: {}\n", /rule.yml:4:1: The key constraint is not supported/],
  ["rule: { kind: call }\nfix: $A\n", /rule.yml:4:1: No pattern has the metavariable \$A/],
  ["rule: { matches: a }\nutils:\n  a: { not: { matches: a } }\n", /rule.yml:5:15: .* defined by itself/],
  ["rule:\n  matches: { a: { B: { kind: call } } }\n", /rule.yml:4:3: .*with arguments are not supported/],
  ["rule: { kind: call }\nseverity: fatal\n", /rule.yml:4:1: In severity/],
  ["query: (calll) @a\n", /rule.yml:3:1: Invalid query/],
  ["rule: &a { not: *a }\n", /rule.yml:1:1: Invalid YAML/],
  ["rule: [\n", /rule.yml:\d+:\d+: Invalid YAML/],
  ["message: a\n", /The key rule is missing/],
  ["rule: { kind: call }\n---\nid: r\nlanguage: Python\nrule: { kind: call }", /rule.yml:5:1: The id r is taken/],
  ["rule: { kind: call }\n---\nlanguage: cobol\nrule: { kind: call }", /rule.yml:5:1: Unsupported language: cobol/],
])("the rule %j is refused with its file and line, even with no file to check", async (rest, message) => {
  const rules = ruleFile(`id: r\nlanguage: python\n${rest}`);
  await expect(ask("lint", { rules, paths: [folderWith()] })).rejects.toThrow(message);
});

const project = {
  "sgconfig.yml": "ruleDirs: [checks]\nutilDirs: [shared]\ntestConfigs:\n  - testDir: checks-tests\n",
  "shared/is-eval.yml": "id: is-eval\nlanguage: python\nrule: { pattern: eval($A) }\n",
  "checks/no-eval.yml":
    "id: no-eval\nlanguage: python\nseverity: error\nmessage: No eval of $A\nurl: https://example.com/a b\nnote: It runs text.\nrule: { matches: is-eval }\nignores: ['vendored/*']\n",
  "checks/warn.yaml": Buffer.from(
    "\ufefflanguage: python\r\nseverity: warning\r\nfiles: [./src/**]\r\nrule: { pattern: $O.warn($$$A) }\r\nfix: $O.warning($$$A)\r\n",
    "utf16le",
  ),
  "checks/off.yml": "language: python\nseverity: off\nrule: { kind: call }\n",
  "checks-tests/no-eval.yml": "id: no-eval\nvalid: [evaluate(a), eval(b)]\ninvalid:\n  - eval(a)\n  - exec(a)\n",
  "src/a, b.py": "log.warn(1)\ndef f():\n  eval('50%\\\n::error::')\n",
  "vendored/deep/c.py": "eval(c); log.warn(2)\n",
};

describe("in a project with sgconfig.yml", () => {
  const folder = folderWith(project);

  test("lint finds the rules from any folder, and fails on an error", () => {
    const { stdout, status } = loraxd(join(folder, "src"), "lint");
    expect(stdout).toBe(
      "a, b.py:1:1: warning: log.warn(1) [warn]\na, b.py:3:3: error: No eval of '50%\\ ::error::' [no-eval]\n",
    );
    expect(status).toBe(1);
    expect(JSON.parse(loraxd(folder, "lint", "--json").stdout.split("\n")[0])).toMatchObject({
      ruleId: "warn",
      severity: "warning",
      replacement: "log.warning(1)",
    });
  });

  test("--fail-on moves the bar", () => {
    const status = (...flags) => loraxd(folder, "lint", "--rules", "checks/warn.yaml", ...flags).status;
    expect([status(), status("--fail-on", "warning"), loraxd(folder, "lint", "--fail-on", "none").status]).toEqual([
      0, 1, 0,
    ]);
  });

  test("GitHub's annotations keep the code's text from being a command", () => {
    expect(loraxd(folder, "lint", "--format", "github").stdout).toBe(
      "::warning file=src/a%2C b.py,line=1,endLine=1,col=1,endColumn=12,title=warn::log.warn(1)\n" +
        "::error file=src/a%2C b.py,line=3,endLine=4,title=no-eval::No eval of '50%25\\%0A::error::'\n",
    );
  });

  test("SARIF passes the official schema", () => {
    const { stdout, status } = loraxd(folder, "lint", "--format", "sarif", "src", "missing.py");
    const log = JSON.parse(stdout);
    const uri = /^[\w\-.~:/?#@!$&'()*+,;=%]*$/;
    const ajv = new Ajv({
      strict: false,
      unicodeRegExp: false,
      formats: { uri, "uri-reference": uri, "date-time": true },
    });
    expect(ajv.validate(sarifSchema, log), ajv.errorsText()).toBe(true);
    const [{ results, invocations }] = log.runs;
    expect(results.map(({ ruleId, level, fixes }) => [ruleId, level, fixes?.length])).toEqual([
      ["warn", "warning", 1],
      ["no-eval", "error", undefined],
    ]);
    expect([status, invocations[0].executionSuccessful]).toEqual([2, false]);
  });

  test("--test names each example that fails", () => {
    const { stdout, status } = loraxd(folder, "lint", "--test");
    expect(stdout).toMatch(
      /^checks-tests.no-eval.yml:2:22: error: The rule matches.*\n.*:5:5: error: The rule misses.*\n2 passed, 2 failed\n$/,
    );
    expect(status).toBe(1);
  });

  test("--write applies the fixes, and what it mends does not fail the run", () => {
    const own = folderWith(project);
    expect(loraxd(own, "lint", "--diff").stdout).toContain("\n+log.warning(1)\n");
    expect(loraxd(own, "lint", "--rules", "checks/warn.yaml", "--write", "--fail-on", "warning").status).toBe(0);
    expect(readFileSync(join(own, "src/a, b.py"), "utf8")).toStartWith("log.warning(1)\n");
  });

  test("a daemon reads no rule outside its roots", async () => {
    const daemon = await startDaemon(folder);
    const answers = [
      await daemon.post("lint"),
      await daemon.post("lint", { rules: ruleFile("a: b") }),
      await daemon.post("lint", { write: true }),
    ];
    await daemon.stop();
    expect(answers.map(({ status, body }) => body.total ?? status)).toEqual([2, 403, 403]);
  });
});

test.if(!underWine)("--since keeps the findings on changed lines", () => {
  const { folder, write } = repositoryWith({
    ...project,
    "src/a, b.py": "eval(1)\neval(2)\n",
    "src/same.py": "eval(3)\n",
  });
  write({ "src/a, b.py": "x = 0\neval(1)\neval(22)\n", "src/new.py": "eval(4)\n" });
  const { stdout } = loraxd(folder, "lint", "--since", "v1");
  expect(stdout).toBe(
    "src/a, b.py:3:1: error: No eval of 22 [no-eval]\nsrc/new.py:1:1: error: No eval of 4 [no-eval]\n",
  );
  expect(loraxd(folder, "lint", "--since", "v9").status).toBe(2);
});

test("the example rules pass their tests, and each has some", async () => {
  const { findings, tests, rules } = await ask("lint", { rules: fromRoot("examples", "rules"), test: true });
  expect(findings.map(({ ruleId, text }) => [ruleId, text])).toEqual([]);
  expect(tests.passed).toBeGreaterThan(2 * rules.length);
});
