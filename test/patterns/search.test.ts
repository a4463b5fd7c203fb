import { describe, expect, test } from "bun:test";
import { folderWith } from "../support/folder.ts";
import { cases } from "./cases.ts";
import { loraxd, rewritten, sharedServer } from "./support.ts";

const ask = sharedServer();
const search = (language, pattern, source, more = {}) => ask("search", { language, pattern, source, ...more });
const texts = ({ matches }) => matches.map(({ text }) => text);

describe.each(Object.entries(cases))("in %s", (language, rows) => {
  test.each(rows.map(([pattern, source, expected = [source]]) => [pattern, source, expected]))(
    "%j on %j",
    async (pattern, source, expected) => {
      expect(texts(await search(language, pattern, source)).map((text) => text.trimEnd())).toEqual(expected);
    },
  );
});

test("a match has its place, its variables and the definition around it", async () => {
  const { matches } = await search("python", "$O.warn($$$ARGS)", "class A:\n  def b(s):\n    log.warn('é', 2)\n");
  expect(matches).toEqual([
    {
      file: "source",
      language: "python",
      line: 3,
      column: 5,
      endLine: 3,
      endColumn: 21,
      startIndex: 25,
      endIndex: 41,
      text: "log.warn('é', 2)",
      lineText: "    log.warn('é', 2)",
      variables: { ARGS: "'é', 2", O: "log" },
      within: "A.b",
    },
  ]);
});

test("a selector and a strictness say more exactly what to find", async () => {
  const field = await search("javascript", "class A { $F = 1 }", "class B { c = 1 }; d = 1", {
    selector: "field_definition",
  });
  expect(texts(field)).toEqual(["c = 1"]);
  expect(texts(await search("javascript", "f(a)", "f(a,); f(a)", { strictness: "cst" }))).toEqual(["f(a)"]);
  expect(texts(await search("javascript", "f(a)", "g(b); g(1)", { strictness: "signature" }))).toEqual(["g(b)"]);
  expect(texts(await search("powershell", "iex $A", "IEX a; Invoke-Expression b", { strictness: "cst" }))).toEqual([
    "IEX a",
  ]);
});

test.each([
  ["python", "foo(1,", /line 1, column \d/],
  ["javascript", "foo(a,\n  b c)", /line 2, column/],
  ["javascript", "a +", /Invalid JavaScript pattern/],
  ["javascript", "a(); b()", /column 6: it is more than one piece of code/],
  ["powershell", "a; b", /more than one piece of code/],
  ["powershell", "if ($A { }", /Invalid PowerShell pattern at line 1/],
  ["powershell", "Get-$NOUN", /column 5: a metavariable must stand for a whole node/],
  ["python", "$$$", /needs code around it/],
  ["python", " ", /it is empty/],
  ["python", `${"f(".repeat(600)}${")".repeat(600)}`, /nests deeper/],
])("in %s, the pattern %j is refused with its place", async (language, pattern, message) => {
  await expect(search(language, pattern, "a")).rejects.toThrow(message);
});

describe("a rewrite", () => {
  test.each([
    ["keeps what follows the pattern", "javascript", "var $A = $B", "let $A = $B", "var a = 1;", "let a = 1;"],
    ["drops the comma of an empty list", "python", "f($$$A)", "g($$$A, z=1)", "f(); f(1)", "g(z=1); g(1, z=1)"],
    [
      "takes the place's indentation and line end",
      "python",
      "f($A)",
      "if $A:\n    g()",
      "def a():\r\n\tf(1)\r\n",
      "def a():\r\n\tif 1:\r\n\t    g()\r\n",
    ],
    [
      "moves the lines of a metavariable, but not those of a string",
      "python",
      "f($A)",
      "g(\n  $A)",
      'f([\n  """a\nb""",\n])',
      'g(\n  [\n    """a\nb""",\n  ])',
    ],
    [
      "keeps a line comment from swallowing code",
      "powershell",
      "try { $$$A } catch { }",
      "if ($ok) { $$$A }",
      "try { a # b\n} catch {}",
      "if ($ok) { a # b\n}",
    ],
    [
      "gathers the other arguments",
      "powershell",
      "Get-WmiObject -Class $C $$$REST",
      "Get-CimInstance -ClassName $C $$$REST",
      "gwmi -Filter:a -Class b -Odd > c; gwmi -class d",
      "Get-CimInstance -ClassName b -Filter:a -Odd > c; Get-CimInstance -ClassName d",
    ],
    ["leaves PowerShell's own variables", "powershell", "a $X", "b $X $_ $Path $env:A", "a 1", "b 1 $_ $Path $env:A"],
    [
      "changes only the stages that match",
      "powershell",
      "$A | Out-Null",
      "$null = $A",
      "a | b | Out-Null",
      "$null = a | b",
    ],
    ["keeps a semicolon", "javascript", "let $A = $B", "var $A = $B", "let a = 1;", "var a = 1;"],
    ["adds no second semicolon", "javascript", "let $A = $B", "var $A = $B;", "let a = 1;", "var a = 1;"],
    ["to nothing takes the semicolon", "javascript", "let $A = $B", "", "f();let a = 1;", "f();"],
    ["moves the pieces of a string", "python", "f($A)", "g($A)", 'f(\n  "a"\n  "b")', 'g("a"\n"b")'],
    [
      "a declaration without its semicolon",
      "cpp",
      "a<$T>::b $N = $V",
      "auto $N = $V",
      "a<int>::b c = 1;",
      "auto c = 1;",
    ],
    [
      "keeps an else",
      "powershell",
      "if ($A -eq $null) { $$$B }",
      "if ($null -eq $A) { $$$B }",
      "if ($a -eq $null) { b } else { c }",
      "if ($null -eq $a) { b } else { c }",
    ],
    [
      "to the pattern itself spells out aliases",
      "powershell",
      "Get-Item $$$A",
      "Get-Item $$$A",
      "gi a; Get-Item   b",
      "Get-Item a; Get-Item   b",
    ],
  ])("%s", async (_, language, pattern, rewrite, source, expected) => {
    expect(rewritten(source, (await search(language, pattern, source, { rewrite })).matches)).toBe(expected);
  });

  test("of overlapping matches changes the outer one, and reports the rest", async () => {
    const { matches, diff, warnings } = await search("python", "f($A)", "f(f(1))\n", { rewrite: "g($A)" });
    expect(matches.map(({ overlapped }) => overlapped)).toEqual([undefined, true]);
    expect(diff).toEndWith("@@ -1,1 +1,1 @@\n-f(f(1))\n+g(f(1))\n");
    expect(warnings).toMatchObject([{ code: "Overlap" }]);
  });

  test("says where it drops a comment", async () => {
    const source = "f(g(/* a */), 1)\nf(1, /* b */ 2)\n";
    const { warnings } = await search("javascript", "f($A, $B)", source, { rewrite: "f($B, $A)" });
    expect(warnings).toEqual([{ code: "CommentDropped", message: expect.stringMatching(/ at source:2$/) }]);
  });

  test("is refused if it would drop code", async () => {
    await expect(search("python", "f($A)", "f(1)", { rewrite: "g($B)" })).rejects.toThrow("metavariable $B");
    await expect(search("python", "f($$$)", "f(1)", { rewrite: "g($$$)" })).rejects.toThrow("bare $$$");
    const error = await search("powershell", "a", "a", { rewrite: "b $HOME" }).catch((thrown) => thrown);
    expect(error.hint).toContain("$home");
  });
});

describe("in a folder", () => {
  const folder = folderWith({
    "a.py": "x = isinstance(a, b) if c else d\n",
    "b.js": "isinstance(c, d)\n",
    "broken.py": "isinstance(e, f)\ndef (\n",
    "other.py": "def (\n",
    "README.md": "# Notes\n",
    "wide.ps1": Buffer.from("\ufeffIEX $é\r\n", "utf16le"),
  });

  test("a pattern runs on each language for which it parses, and says what it did not see", async () => {
    const everywhere = loraxd(folder, "search", "isinstance($A, $B)");
    expect(everywhere.stdout).toBe(
      "a.py:1:5: isinstance(a, b)\nb.js:1:1: isinstance(c, d)\nbroken.py:1:1: isinstance(e, f)\n",
    );
    expect(everywhere.stderr).toContain("broken.py: Could not parse");
    expect(everywhere.stderr).not.toContain("other.py");
    const { matches, skipped } = await ask("search", { pattern: "$A if $B else $C", paths: [folder] });
    expect(matches).toHaveLength(1);
    expect(skipped).toMatchObject([{ reason: "pattern not valid" }]);
    expect(loraxd(folder, "search", "Invoke-Expression $A").stdout).toBe("wide.ps1:1:1: IEX $é\n");
  });

  test("the exit code is 1 without a match, and 2 for a pattern that parses only as prose", () => {
    expect(loraxd(folder, "search", "absent($A)").status).toBe(1);
    const { status, stderr } = loraxd(folder, "search", "foo(");
    expect([status, stderr]).toEqual([2, expect.stringContaining("Invalid Python pattern at line 1")]);
  });
});
