// biome-ignore-all lint/suspicious/noTemplateCurlyInString: PowerShell has variables of that form
import { describe, expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { skim as syntax } from "../grammars/powershell/manifest.json";
import { fromRoot } from "../scripts/build/root.ts";
import { skim } from "../src/core/language/skimmer/skim.ts";
import { diagnosticsOf } from "../src/core/syntax/diagnostics.ts";
import { parseSource } from "../src/core/syntax/parse.ts";
import { engine, outlineText } from "./support/engine.ts";
import scripts from "./support/powershell-scripts.json";
import { seeded } from "./support/random.ts";

function withTree(text, read) {
  const parsed = parseSource(engine.grammar("powershell"), { text, file: "a.ps1" });
  try {
    return read(parsed);
  } finally {
    parsed.tree.delete();
  }
}

const errorLines = (text) => withTree(text, (parsed) => diagnosticsOf(parsed).map(({ line }) => line));
const textsOf = (text, type) => withTree(text, ({ tree }) => tree.rootNode.descendantsOfType(type).map((n) => n.text));
const functionsOf = (text, options) =>
  outlineText("a.ps1", text, options)
    .segments.filter(({ type }) => type === "function")
    .map(({ name, startLine, endLine, parent }) => `${name} ${startLine}-${endLine}${parent ? ` in ${parent}` : ""}`);

describe("the PowerShell grammar", () => {
  test("accepts valid code", () => {
    expect(scripts.valid.filter((text) => errorLines(text).length > 0)).toEqual([]);
  });

  test("flags invalid code", () => {
    expect(scripts.invalid.filter((text) => errorLines(text).length === 0)).toEqual([]);
  });

  test.each([
    [
      "a | foreach { b } | % { 7z c }; If-Needed; & d",
      "command_name",
      ["a", "foreach", "b", "%", "7z", "If-Needed", "d"],
    ],
    ["a -b:$c -d --e -- --f=g -1", "command_parameter", ["-b", "-d", "--e", "--"]],
    ['a b,c $d/e f"g h"i 1.2.3 [j] 1kb $k', "generic_token", ["b", "c", "$d/e", 'f"g h"i', "1.2.3", "[j]"]],
    ['"$a # $env:b `$c $(d $e) ${f}" + @"\n$g\n"@ + \'$h\'', "variable", ["$a", "$env:b", "$e", "${f}", "$g"]],
    ["a $b.c(1) $d.e (2) $f.Where{ 3 }", "invokation_expression", ["$b.c(1)", "$f.Where{ 3 }"]],
    ["a $b[0] $c [1]; [int][char]$d", "element_access", ["$b[0]"]],
    ["1KB + 0x1F + 1..2", "integer_literal", ["1KB", "0x1F", "1", "2"]],
    ["a\n  # why\n  | b\nc `\n d", "pipeline", ["a\n  # why\n  | b", "c `\n d"]],
    ["$a = if (1) { }\n# why\nelse { }", "else_clause", ["else { }"]],
    ['a --% b; "c|d" | e', "stop_parsing", ['--% b; "c|d"']],
    ["param($a = 1, $b = 2)", "script_parameter", ["$a = 1", "$b = 2"]],
    ["a#b # c\n<# d #>", "comment", ["# c", "<# d #>"]],
  ])("%j has the right %s nodes", (text, type, expected) => {
    expect(textsOf(text, type)).toEqual(expected);
  });

  test.each([
    ["a\n\n}\nb", [3]],
    ["function a {\n  b\n  $c $d\n  e\n}", [3]],
    ["function a {\n  b\n  if ($c) {\n    d\n}\nfunction e { }", [3]],
    ["function a {\n  b 'c\n}\nfunction d { 'e' }", [2]],
    ["function a {\n  b\n\nfunction c { }", [2]],
  ])("%j has its errors on lines %j", (text, lines) => {
    expect(errorLines(text)).toEqual(lines);
  });
});

describe("PowerShell outlines", () => {
  test("a pwsh script needs no extension", () => {
    expect(outlineText("build", "#!/usr/bin/env pwsh\nfunction a { }").language).toBe("powershell");
  });

  test("skimming loses nothing around any valid statement", () => {
    for (const statement of scripts.valid) {
      const text = `function a {\n${statement}\n}\nfunction b { "}" }\n`;
      expect(outlineText("a.ps1", text).segments).toEqual(outlineText("a.ps1", text, { skim: false }).segments);
    }
  });

  test("skimming cuts the bodies that hold no definition", () => {
    const text = "function a { '}' } function b { if (1) { c } function d { e } }";
    expect(skim(syntax, text).cuts.map(({ start, end }) => text.slice(start, end))).toEqual([" '}' ", " c ", " e "]);
  });

  test("a function that is typed letter by letter leaves its neighbours as they are", () => {
    const body = `    param([Parameter(Mandatory)] [string] $Path = "$HOME/a")
    foreach ($item in @{ a = 'b' }.Values) { $item.Trim(1, "c") | Out-File -Path $Path }`;
    for (let typed = 0; typed <= body.length; typed++) {
      const middle = body.slice(0, typed).includes("\n") ? body.slice(0, typed) : `${body.slice(0, typed)}\n`;
      const found = functionsOf(`function a {\n    'x'\n}\nfunction b {\n${middle}\n}\nfunction c {\n    "it's"\n}\n`);
      expect({ middle, found }).toEqual({ middle, found: ["a 1-3", expect.stringMatching(/^b 4-/), "c 8-10"] });
    }
  });

  test("many unclosed functions stay apart", () => {
    const expected = Array.from({ length: 50 }, (_, row) => `a ${row + 1}-${row + 1}`);
    expect(functionsOf("function a {\n".repeat(50))).toEqual(expected);
  });

  test("a class keeps the members after a half-typed one", () => {
    const { segments } = outlineText("a.ps1", "class a {\n  [int] b(\n  c() { }\n  [int] $d\n}\n");
    expect(segments.map(({ name, endLine }) => `${name} ${endLine}`)).toEqual(["a 5", "c 3", "d 4"]);
  });

  test("random runs of tokens are answered, and those that are valid skim to the same outline", () => {
    const random = seeded(11);
    const folder = fromRoot("grammars", "powershell", "test");
    const tokens = readdirSync(folder)
      .filter((name) => !name.endsWith(".outline"))
      .flatMap((name) => readFileSync(`${folder}/${name}`, "utf8").match(/[\w-]+|\s+|[@<$]?\S/g));
    for (let round = 0; round < 1500; round++) {
      const noise = Array.from({ length: 1 + random.below(7) }, () => random.pick(tokens)).join("");
      const text = `function a {\n${noise}\n}\nfunction b { }\n${round % 2 ? noise : ""}`;
      const found = functionsOf(text);
      if (errorLines(text).length > 0) continue;
      expect({ text, found }).toEqual({ text, found: functionsOf(text, { skim: false }) });
    }
  });
});

test.each([
  ["$a, $b = 1, 2\n$c = $d = 3", ["1 global a", "1 global b", "2 global c", "2 global d"]],
  ["[int]$a, $null, $b.c, $env:d, $MAX = f", ["1 global a", "1 constant MAX"]],
  ["$a.b = $c, $d =\n  $e = 1", ["1 global c", "1 global d", "1 global e"]],
  ["[Dictionary[int, int]]$a = @{}", ["1 global a"]],
  ["if ($a) { $b, $script:c = $d = $global:e = 1, 2 }", ["1 global c", "1 global e"]],
  ["function f { $a, $script:b = $c = 1, 2 }", ["1 function f"]],
])("%j defines each of its variables", (text, expected) => {
  for (const skim of [true, false]) {
    const { segments } = outlineText("a.ps1", text, { skim });
    expect(segments.map(({ startLine, type, name }) => `${startLine} ${type} ${name}`)).toEqual(expected);
    expect(segments.filter(({ parent }) => parent)).toEqual([]);
  }
});
