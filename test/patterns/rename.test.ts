import { expect, test } from "bun:test";
import { chmodSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { loraxd, sharedServer } from "./support.ts";

const ask = sharedServer();
const contentsOf = (root, files) =>
  Object.fromEntries(Object.keys(files).map((file) => [file, readFileSync(join(root, file), "utf8")]));
const mapped = (files, change) => Object.fromEntries(Object.entries(files).map(([file, text]) => [file, change(text)]));

/** In these, «a|b» is `a` before the rename and `b` after it, and «a» becomes the new name. */
const cases = [
  [
    "a Python function, through imports, aliases and __all__",
    ["load", "read"],
    {
      "pkg/__init__.py": "from .io import «load as load|read as read»\n__all__ = ['«load»']\n",
      "pkg/io.py": "def «load»(p):\n    return «load»(p)  # load\n\ndef other(load):\n    return load()\n",
      "a.py":
        "from pkg import «load»\nfrom pkg.io import «load» as get\nimport pkg.io, json\n«load»(get(1))\npkg.io.«load»(json.load(2))\n",
    },
  ],
  [
    "a method, with those that override it",
    ["Shape.area", "size"],
    {
      "a.py":
        "class Shape:\n    def «area»(self): pass\n    def show(self): self.«area»()\nclass Plot:\n    def area(self): self.area()\n",
      "b.py": "from a import Shape\nclass Box(Shape):\n    def «area»(self): super().«area»()\n",
    },
  ],
  [
    "a TypeScript function, with overloads, short properties and re-exports",
    ["parse", "read"],
    {
      "a.ts":
        "export function «parse»(a: 1): 1;\nexport function «parse»(a) { return a; }\nexport const all = { «parse|parse: read» };\n",
      "index.ts": "export { «parse», «parse» as take } from './a';\n",
      "b.ts": "import { «parse» } from './index';\nimport * as a from './a';\n«parse»(a.«parse»(JSON.parse('')));\n",
      "c.ts": "import { take as parse } from './index';\nparse(1);\n",
    },
  ],
  ["a variable that gets a function", ["f", "g"], { "a.js": "let «f»;\n«f» = () => 1;\n«f»();\n" }],
  [
    "a CommonJS export",
    ["run", "start"],
    {
      "a.js": "function «run»() {}\nmodule.exports = { «run» };\n",
      "b.js": "const { «run» } = require('./a');\nconst { «run»: go } = require('./a');\n«run»(go());\n",
    },
  ],
  ["a JSX component", ["Box", "Card"], { "a.tsx": "function «Box»() {}\nconst a = <«Box» b='Box'>c</«Box»>;\n" }],
  [
    "a Java class, with its constructors",
    ["Job", "Task"],
    {
      "p/All.java":
        "package p;\npublic class «Job» { «Job»() {} «Job»(int a) {} static «Job» make() { return new «Job»(); } }\n",
      "q/B.java":
        "package q;\nimport p.«Job»;\nclass B extends «Job» { Object a = «Job».make(); java.util.List<«Job»> b; }\n",
    },
  ],
  [
    "a C function, with its prototype",
    ["sum", "total"],
    {
      "a.h": "int «sum»(int a);\n#define TWICE(a) «sum»(«sum»(a))\n",
      "a.c": '#include "a.h"\nint «sum»(int a) { return a; }\n',
      "b.c": '#include "a.h"\nint (*f)(int) = «sum»;\nint main(void) { return «sum»(1); }\n',
    },
  ],
  [
    "a C++ class, with what is defined outside it",
    ["Job", "Task"],
    {
      "a.hpp": "class «Job» { public: «Job»(); ~«Job»(); void run(const «Job»& a); };\n",
      "a.cpp":
        '#include "a.hpp"\n«Job»::«Job»() {}\n«Job»::~«Job»() {}\nvoid «Job»::run(const «Job»& a) { new «Job»(); }\n',
    },
  ],
  [
    "a C# class",
    ["Job", "Task"],
    { "a.cs": "namespace N { class «Job» { «Job»() {} ~«Job»() {} static «Job» Make() => new «Job»(); } }\n" },
  ],
  [
    "a Go type, with its methods' receivers",
    ["Job", "Task"],
    {
      "go.mod": "module m\n",
      "p/a.go": "package p\ntype «Job» struct{}\nfunc (j *«Job») Run() «Job» { return «Job»{} }\n",
      "b.go": 'package main\nimport "m/p"\nvar a p.«Job»\n',
    },
  ],
  [
    "a Rust struct, with its impl",
    ["Job", "Task"],
    {
      "src/lib.rs": "mod a;\nuse crate::a::«Job»;\nfn f() -> «Job» { «Job»::new() }\n",
      "src/a.rs": "pub struct «Job» {}\nimpl «Job» { pub fn new() -> «Job» { «Job» {} } }\nimpl Drop for «Job» {}\n",
    },
  ],
  [
    "a Bash function",
    ["greet", "say-hi"],
    { "a.sh": "«greet»() { echo greet; }\n", "b.sh": '. ./a.sh\n«greet» "$(«greet»)"\n' },
  ],
  [
    "a PowerShell function, in any letter case",
    ["get-thing", "Read-Item"],
    {
      "M.psd1": "@{ RootModule = 'M.psm1'; FunctionsToExport = @('«Get-Thing»', 'Get-ThingList') }\n",
      "M.psm1":
        "function script:«Get-Thing» { }\r\nSet-Alias gt «Get-Thing»\r\ngt; \"$(«GET-THING»)\"; & '«Get-Thing»'\r\nExport-ModuleMember «Get-Thing»\r\n",
      "a.ps1": "Import-Module ./M.psd1\nM\\«Get-Thing»\n",
    },
  ],
  [
    "a PowerShell function that is exported by a variable, and mocked",
    ["Get-A", "Get-B"],
    {
      "M/M.psm1": "function «Get-A» { }\n$all = @{ Function = @('«Get-A»'); Alias = 'x' }\nExport-ModuleMember @all\n",
      "N/N.psm1": ". $PSScriptRoot/../M/M.psm1\n$names = 'c', '«Get-A»'\nExport-ModuleMember -Function $names\n",
      "test/a.Tests.ps1":
        '$root = Convert-Path $PSScriptRoot/../M\n$path = "$root/M.psm1"\nImport-Module $path\n' +
        "Mock -ModuleName M «Get-A» { }; Get-Command «Get-A»; Should -Invoke «Get-A» -Times 1; 1 | Should -Be 'Get-A'\n",
    },
  ],
  ["only the letter case", ["Get-a", "Get-A"], { "a.ps1": "function «Get-a» { }\n«get-a»\n" }],
  [
    "a PowerShell variable",
    ["$Cache", "$Store"],
    {
      "a.ps1":
        '$script:«Cache|Store» = 1\nfunction f { "$«Cache|Store» $«cache|Store»"; g @«Cache|Store» }\nfunction g($Cache) { $Cache }\n',
    },
  ],
  [
    "a PowerShell class",
    ["Job", "Task"],
    { "a.ps1": "class «Job» { «Job»() { } }\nclass B : «Job» { }\n[«Job»]::new(); [«Job»[]] $a = New-Object «Job»\n" },
  ],
];

test.each(cases)("it renames %s", async (_title, [name, to], marked) => {
  const mark = /«([^|»]*)(?:\|([^»]*))?»/g;
  const files = mapped(marked, (text) => text.replace(mark, "$1"));
  const root = folderWith(files);
  const shown = await ask("rename", { name, to, paths: [root] });
  expect([shown.written, contentsOf(root, files)]).toEqual([[], files]);
  const { edits, errors, diff } = await ask("rename", { name, to, paths: [root], write: true });
  expect(contentsOf(root, files)).toEqual(
    mapped(marked, (text) => text.replace(mark, (_all, _old, next) => next ?? to)),
  );
  expect([edits, errors, diff]).toEqual([shown.edits, [], shown.diff]);
});

test.each([
  ["a.py", "def f(): pass\ndef g(): pass\n", "f", "g", "g is taken: see a.py:2:5"],
  ["a.py", "from os import g\ndef f(): pass\n", "f", "g", "g is taken: see a.py:1"],
  ["a.py", "def f(): pass\nlen([])\n", "f", "len", "len is taken: it means something else at a.py:2:1"],
  ["a.py", "def f(): pass\ndef h(g):\n  f()\n", "f", "g", "At a.py:3:3, g would not mean what f does now"],
  ["a.py", "class A:\n  def f(s): pass\nclass B(A):\n  def g(s): pass\n", "f", "g", "g is taken: see a.py:4:7"],
  ["a.java", "class A { void f() {} void g(int a) {} }", "f", "g", "g is taken"],
  ["a.js", "function f() {}\nlet g;", "f", "g", "g is taken"],
  ["a.ps1", "function f { }\nfunction G { }", "f", "g", "g is taken: see a.ps1:2:10"],
  ["a.ps1", "function f { }\nGet-Item a", "f", "get-item", "get-item is taken"],
  ["a.ps1", "function f { }", "f", "gci", "PowerShell reserves it"],
  ["a.ps1", "function f { }", "f", "a b", "not a valid name"],
  ["a.ps1", "$script:f = 1", "f", "a-b", "not a valid name"],
  ["a.py", "def f(): pass\n", "f", "class", "Python reserves it"],
  ["a.rb", "def f\nend\n", "f", "end", "Ruby reserves it"],
  ["a.py", "def f(): pass\n", "f", "a-b", "not a valid name"],
  ["a.py", "def f(): pass\n", "f", "a.b", "not a valid name"],
  ["a.py", "def f(): pass\n", "f", "1a", "not a valid name"],
  ["a.cpp", "void f() {}\n", "f", "a::b", "not a valid name"],
  ["a.py", "def f(): pass\n", "f", "f", "has that name already"],
  ["a.js", "function h() { let f; f = () => 1; f(); }", "f", "g", "it is a local variable"],
  ["a.py", "print(1)\n", "print", "show", "no file here defines it"],
  ["a.py", "def f(): pass\nclass A:\n  def f(s): pass\n", "f", "g", "f at a.py:1:5, A.f at a.py:3:7"],
  ["a.ps1", "function f { }\nSet-Alias h f", "h", "g", "h is another name for f"],
])("in %s with %j, it refuses %s to %s", (file, text, name, to, message) => {
  const root = folderWith({ [file]: text });
  const { status, stderr } = loraxd(root, "rename", name, "--to", to, "--write");
  expect(stderr).toContain(message);
  expect([status, readFileSync(join(root, file), "utf8")]).toEqual([2, text]);
});

test.each([
  [{ "a.py": "def f(): pass\n", "b.py": "from a import f\ndef g(): pass\n" }, "f", "g", "g is taken"],
  [
    { "a.ps1": "function f { }\n", "b.ps1": "function g { }", "M.psm1": ". ./a.ps1; . ./b.ps1" },
    "f",
    "g",
    "g is taken",
  ],
  [
    { "go.mod": "module m\n", "p/a.go": "package p\nfunc F() {}\n", "b.go": 'package b\nimport "m/p"\nvar a = p.F\n' },
    "F",
    "f",
    "At b.go:3:11, f would not mean what F does now",
  ],
])("it looks at the other files too: %j", (files, name, to, message) => {
  expect(loraxd(folderWith(files), "rename", name, "--to", to).stderr).toContain(message);
});

const job = { "a.py": "class Job:\n  def run(self): self.run()\n", "b.py": "x.run()\ngetattr(x, 'run')  # rerun\n" };

test("it lists what it leaves, and changes the possible references if asked", async () => {
  const root = folderWith(job);
  const { stdout, stderr, status } = loraxd(root, "rename", "a.py:2:7", "start");
  expect([status, stdout]).toEqual([
    0,
    "--- a/a.py\n+++ b/a.py\n@@ -1,2 +1,2 @@\n class Job:\n-  def run(self): self.run()\n+  def start(self): self.start()\n",
  ]);
  expect(stderr).toBe("left: b.py:1:3: a possible call; --include-possible changes it\nleft: b.py:2:13: a mention\n");
  const { edits, left, mentions } = await ask("rename", { name: "run", to: "start", paths: [root] });
  expect(edits[0]).toEqual({
    file: join(root, "a.py"),
    line: 2,
    column: 7,
    startIndex: 17,
    endIndex: 20,
    replacement: "start",
  });
  expect([left.map(({ certainty }) => certainty), mentions.length]).toEqual([["possible"], 1]);
  loraxd(root, "rename", "run", "--to", "start", "--include-possible", "--write");
  expect(contentsOf(root, job)["b.py"]).toStartWith("x.start()\n");
});

test("a name and a place must agree", () => {
  const { stderr } = loraxd(folderWith(job), "rename", "--file", "a.py", "--line", "2", "start", "src");
  expect(stderr).toContain("The name at a.py:2 is run, not start");
});

test("it writes no file unless it can write all", () => {
  const files = { "a.py": "def f(): pass\n", "b.py": "from a import f\n", "c.py": "from a import f\n" };
  const root = folderWith(files);
  chmodSync(join(root, "c.py"), 0o444);
  const { status, stderr, stdout } = loraxd(root, "rename", "f", "--to", "g", "--write");
  expect([status, stdout, contentsOf(root, files), readdirSync(root).length]).toEqual([2, "", files, 3]);
  expect(stderr).toContain("Left c.py alone: it is read-only");
});

test("it keeps an encoding, and says that a file keeps its name", () => {
  const inUtf16 = (name) => Buffer.from(`\ufefffunction ${name} { 'é' }\r\n${name}`, "utf16le");
  const root = folderWith({ "Get-A.ps1": inUtf16("Get-A") });
  expect(loraxd(root, "rename", "Get-A", "--to", "Get-B", "--write").stderr).toContain("rename it to Get-B.ps1");
  expect(readFileSync(join(root, "Get-A.ps1"))).toEqual(inUtf16("Get-B"));
});

test("the daemon's port shows a rename and a fix, and writes neither", async () => {
  const files = { ...job, "r.yml": "{ id: r, language: python, rule: { pattern: x }, fix: y }" };
  const root = folderWith(files);
  const daemon = await startDaemon(root);
  const requests = { rename: { name: "Job", to: "Task" }, lint: { rules: "r.yml", diff: true } };
  for (const [route, request] of Object.entries(requests)) {
    expect((await daemon.post(route, request)).body.diff).toStartWith("--- a/");
    expect((await daemon.post(route, { ...request, write: true })).status).toBe(403);
  }
  await daemon.stop();
  expect(contentsOf(root, files)).toEqual(files);
});
