// Get-LoraxSegment, Select-LoraxNode and Test-LoraxSyntax.
import { expect, test } from "bun:test";
import { moduleFolder, quote, run } from "./powershell/support.ts";

const tree = {
  "src/shapes.py": "class Circle(Shape):\n    def area(self):\n        return print(3)\n",
  "src/deep/util.c": "struct pair { int a; };\nint twice(int n) {\n  return add(n, n);\n}\n",
  "src/notes.txt": "plain",
  "src/node_modules/dep.js": "function dependency() {}",
};

test("Get-LoraxSegment chooses by folder, pattern, type and name", async () => {
  const cases = [
    ["", "add main"],
    ["src", "Circle area"],
    ["src -Recurse", "pair twice Circle area"],
    ["src -Recurse -NoIgnore -Type function", "twice dependency"],
    ["-Recurse -Type methods, struct", "pair area"],
    ["-Recurse -Name 'A*', twice, 'operator[]'", "add twice area"],
    ["*.c -Recurse", "add main pair twice"],
    ["src/*/*.c", "pair twice"],
    ["*.rs", ""],
    ["-Recurse -Exclude deep, main.*", "Circle area"],
    ["-Recurse -Language py", "Circle area"],
    ["src -Language c", ""],
    ["-LiteralPath src/deep/util.c, main.c -Exclude 'm*'", "pair twice"],
  ];
  const script = cases.map(([args]) => `@(Get-LoraxSegment ${args} | ForEach-Object Name) -join ' '`).join("\n");
  expect(await run(script, tree)).toEqual(cases.map(([, names]) => names));
});

test("the objects are typed, and have table views", async () => {
  const [segment, node, checked, types, text] = await run(
    `$segment = Get-LoraxSegment src/shapes.py -Name area
     $node = Select-LoraxNode '(call_expression function: (_) @callee) @call' src -Recurse -Capture callee
     $checked = Test-LoraxSyntax bad.c
     $objects = $segment, $node, $checked, $checked.Diagnostics[0]
     $segment, $node, $checked
     , $objects.ForEach({ $_.PSTypeNames[0] })
     $objects.ForEach({ $_ | Out-String -Width 200 }) -join ''`,
    { ...tree, "bad.c": "int f() {\n  return 1\n}\n" },
  );
  expect(segment).toMatchObject({ Type: "method", Parent: "Circle", StartLine: 2, EndLine: 3, Language: "python" });
  expect(segment.Content).toBe("    def area(self):\n        return print(3)");
  expect(node).toMatchObject({ Text: "add", Line: "  return add(n, n);", Parent: "twice", LineNumber: 3, Column: 10 });
  expect(node).toMatchObject({ Type: "identifier", Within: "twice" });
  expect(node.Path).toEndWith("util.c");
  expect(checked).toMatchObject({ Valid: false, Diagnostics: [{ LineNumber: 2, Message: 'Missing ";"' }] });
  expect(types).toEqual(["Lorax.Segment", "Lorax.Node", "Lorax.SyntaxResult", "Lorax.Diagnostic"]);
  for (const row of [/2 +3 +method +area +Circle/, /util\.c:3: +return add/, /False +1 +c /, /2 +11 +Missing/]) {
    expect(text).toMatch(row);
  }
});

test("Select-LoraxNode warns of a query without a capture, and of a lost backslash", async () => {
  const output = await run(
    String.raw`Select-LoraxNode '(call)' src/shapes.py 3>&1 | ForEach-Object Message
     Select-LoraxNode '((identifier) @a (#match? @a "^\w+"))' src -Recurse -Language py 3>&1 | ForEach-Object Message`,
    tree,
  );
  expect(output.join("\n")).toMatch(/\(call\) @match\n[\s\S]*Write "\^\\\\w\+"/);
});

test("Test-LoraxSyntax -Quiet is true only if something was checked and all was well", async () => {
  const output = await run(
    `Test-LoraxSyntax main.c -Quiet
     Test-LoraxSyntax -Recurse -Quiet
     Test-LoraxSyntax *.rs -Quiet
     Test-LoraxSyntax main.c, nowhere.c -Quiet -ErrorAction SilentlyContinue
     Test-LoraxSyntax header.inc -Language c -Quiet`,
    { "sub/bad.py": "def (", "header.inc": "int a;" },
  );
  expect(output).toEqual([true, false, false, false, true]);
});

test("failures are error records, and the other files go on", async () => {
  const output = await run(
    `function Show($Record) { "$($Record.FullyQualifiedErrorId) $($Record.CategoryInfo.Category)" }
     , (Get-LoraxSegment nowhere.c, src/notes.txt, main.c -ErrorAction SilentlyContinue -ErrorVariable failures).Name
     $failures.ForEach({ Show $_ })
     Split-Path -Leaf $failures[0].TargetObject
     try { Get-LoraxSegment nowhere.c, main.c } catch { Show $_ }
     try { Get-LoraxSegment -Type fnuction -ErrorAction Continue } catch { Show $_ }
     try { Get-LoraxSegment -Language cobol } catch { Show $_ }
     try { Select-LoraxNode '(nonsense) @n' src -Recurse } catch { Show $_ }
     try { Get-ChildItem src -Recurse | Select-LoraxNode '(nonsense) @n' } catch { Show $_ }
     try { Get-LoraxSegment binary -Recurse } catch { Show $_ }`,
    { ...tree, "binary/a.c": Buffer.from([1, 0, 0, 0, 0, 2, 0, 0, 3, 0, 0, 0, 0, 0, 0, 9]) },
  );
  expect(output).toEqual([
    ["add", "main"],
    "FileNotFound,Get-LoraxSegment ObjectNotFound",
    "UnsupportedLanguage,Get-LoraxSegment InvalidType",
    "nowhere.c",
    "FileNotFound,Get-LoraxSegment ObjectNotFound",
    "InvalidRequest,Get-LoraxSegment InvalidArgument",
    "UnsupportedLanguage,Get-LoraxSegment InvalidType",
    "InvalidQuery,Select-LoraxNode SyntaxError",
    "InvalidQuery,Select-LoraxNode SyntaxError",
    "BinaryFile,Get-LoraxSegment InvalidData",
  ]);
});

test("a capture may have its @, an unknown one warns, hints name parameters, and a switch is a Boolean", async () => {
  const [text, warning, message, content] = await run(
    `(Select-LoraxNode '(class_definition name: (_) @a.b) @c' src/shapes.py -Capture '@a.b').Text
     "$(Select-LoraxNode '(class_definition) @c' src/shapes.py -Capture d 3>&1)"
     try { Get-LoraxSegment src/notes.txt } catch { "$_" }
     $context = @{ IncludeContent = [switch] $false; Filters = @('class') }
     , (Invoke-LoraxStreamQuery -File src/shapes.py -Context $context).result.segments`,
    tree,
  );
  expect([text, warning]).toEqual(["Circle", "The query has no capture d"]);
  expect(message).toEndWith("Name it with -Language; Get-LoraxLanguage lists them.");
  expect(content).toMatchObject([{ name: "Circle" }]);
  expect(content[0]).not.toHaveProperty("content");
});

test("warnings and progress are records; piped folders add no duplicates", async () => {
  const [names, warnings, progress] = await run(
    `$shell = [powershell]::Create().AddScript({
         Import-Module $args[0]
         Get-ChildItem -LiteralPath $args[1] -Recurse | Get-LoraxSegment -Type class, struct | ForEach-Object Name
     }).AddArgument(${quote(moduleFolder)}).AddArgument("$PWD")
     , @($shell.Invoke().ForEach({ "$_" }) | Sort-Object)
     , $shell.Streams.Warning.Message
     , $shell.Streams.Progress.Where({ $_.Activity -eq 'Get-LoraxSegment' }).ForEach({ "$($_.RecordType)" })
     $shell.Dispose()`,
    { ...tree, "latin.c": Buffer.from("// caf\xe9\n", "latin1") },
  );
  expect(names).toEqual(["Circle", "pair"]);
  expect(warnings).toEqual([expect.stringContaining("latin.c: "), expect.stringMatching(/^Skipped 1 .*notes\.txt/)]);
  expect([progress[0], progress.at(-1)]).toEqual(["Processing", "Completed"]);
});

test("tab completion offers types, languages and sessions", async () => {
  const output = await run(`
    function Complete($Text) { , @((TabExpansion2 $Text $Text.Length).CompletionMatches.CompletionText) }
    $null = Start-LoraxStreamParser -SessionId 'my batch' -TimeoutSeconds 60
    Complete 'Get-LoraxSegment -Language c -Type fun'
    Complete 'Select-LoraxNode -Language pyt'
    Complete 'Stop-LoraxStreamParser -SessionId '
    Complete 'Invoke-LoraxStreamQuery -Command q'`);
  expect(output).toEqual([["function", "function_prototype"], ["python"], ["'my batch'"], ["query"]]);
});

test("Get-LoraxSegment -Detail gives help, parameters, aliases and Pester's blocks", async () => {
  const source = `function Get-Thing {
    # .SYNOPSIS
    # Gets.
    [Alias('gt')] param([Parameter(Mandatory)][string] $Name, $Count = 2)
    if ($Name) { 1 }
  }
  Describe 'Things' { It 'works' { } }`;
  const [thing, names, plain] = await run(
    `Get-LoraxSegment a.ps1 -Detail -Type function
     , (Get-LoraxSegment a.ps1 -Type test).QualifiedName
     (Get-LoraxSegment a.ps1).PSObject.Properties.Name -contains 'Doc'`,
    { "a.ps1": source },
  );
  expect(thing).toMatchObject({
    Doc: ".SYNOPSIS\nGets.",
    Aliases: ["gt"],
    Complexity: 2,
    Parameters: [
      { Name: "Name", Type: "string", Default: null, Required: true },
      { Name: "Count", Type: null, Default: "2", Required: false },
    ],
  });
  expect(names).toEqual(["Things", "Things.works"]);
  expect(plain).toBe(false);
});
