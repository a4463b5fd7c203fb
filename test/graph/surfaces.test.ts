import { expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { cyclesIn } from "../../src/core/resolve/cycles.ts";
import { folderWith } from "../support/folder.ts";
import { seeded } from "../support/random.ts";
import { binaryPath } from "../support/server.ts";
import { inProject, projectFiles } from "./support.ts";

const run = (files, ...args) => spawnSync(binaryPath, args, { cwd: folderWith(files), encoding: "utf8" });
const names = ({ unused }) => unused.map(({ qualifiedName }) => qualifiedName);

const ring = { "a.py": "import c, os\n", "b.py": "import a\n", "c.py": "def f():\n  import b\n", "d.py": "import a\n" };

test("a ring of imports is one cycle, in its order", async () => {
  await inProject(ring, async (ask) => {
    const { imports, cycles } = await ask("dependencies", { onlyCycles: true });
    expect(cycles).toEqual([["a.py", "c.py", "b.py"]]);
    expect(imports.map(({ file }) => file)).toEqual(["a.py", "b.py", "c.py"]);
    const place = { file: "c.py", line: 2, column: 10, startIndex: 18, endIndex: 19 };
    expect(imports[2]).toEqual({ ...place, module: "b", within: "f", resolved: "b.py", inCycle: true });
  });
  expect(run(ring, "dependencies").stdout).toEndWith("d.py:1:8: a -> a.py\ncycle: a.py, c.py, b.py\n");
  await inProject(projectFiles("rust"), async (ask) => {
    expect((await ask("dependencies", { paths: ["src"] })).cycles).toEqual([["src/main.rs", "src/text.rs"]]);
  });
  await inProject({ "lib.rs": "mod a;\nfn f() {}\n", "a.rs": "use super::f;\n" }, async (ask) => {
    expect((await ask("dependencies")).cycles).toEqual([]);
  });
});

test("two nodes share a cycle exactly if each leads to the other", () => {
  const random = seeded(3);
  const nodes = [..."abcdefgh"];
  for (let round = 0; round < 200; round++) {
    const graph = new Map(nodes.map((node) => [node, nodes.filter(() => random.below(6) === 0)]));
    const leads = (from, to) => {
      const reached = new Set([from]);
      for (const node of reached) for (const next of graph.get(node)) reached.add(next);
      return reached.has(to);
    };
    const groups = nodes.map((a) => nodes.filter((b) => leads(a, b) && leads(b, a)).join(""));
    const found = cyclesIn(graph).map((cycle) => cycle.toSorted().join(""));
    expect(found).toEqual([...new Set(groups)].filter((group) => group.length > 1));
  }
  const long = new Map(Array.from({ length: 50_000 }, (_, index) => [`${index}`, [`${(index + 1) % 50_000}`]]));
  expect(cyclesIn(long)[0]).toHaveLength(50_000);
});

test("a name in a diagram stays a label", () => {
  const files = {
    "a [x] & b.js": 'import "./end.js";\nimport { f } from "./end.js";\nf();',
    "end.js": "export function f() {}",
  };
  expect(run(files, "dependencies", "--format", "mermaid").stdout).toBe(
    'flowchart LR\n  n0["a #91;x#93; #38; b.js"]\n  n1["end.js"]\n  n0 --> n1\n',
  );
  expect(run(files, "dependencies", "--format", "dot").stdout).toContain('n0 [label="a [x] &amp; b.js"];');
  const chain = { "a.ps1": 'function a\\`"b { c }\nfunction c { d }\nfunction d { }\n' };
  const drawn = run(chain, "references", "d", "--depth", "2", "--format", "dot").stdout;
  expect(drawn).toContain('[label="a\\\\`\\"b"];');
  expect(drawn.match(/->/g)).toHaveLength(2);
});

test("what is kept is counted by reason, and exports are listed on request", async () => {
  await inProject(projectFiles("python"), async (ask) => {
    const { kept } = await ask("unused");
    expect(Object.fromEntries(kept.map(({ reason, count }) => [reason, count]))).toEqual({
      exported: 3,
      "entry point": 1,
      test: 1,
      override: 9,
      decorated: 1,
      "special method": 2,
      "named in a string": 5,
      "reached by a computed name": 3,
      "named in a file not analysed": 4,
    });
    expect(names(await ask("unused", { includeExported: true }))).toContain("listed");
  });
  const { stdout, stderr } = run({ "a.js": "export function a() {}\nfunction b() {}\n" }, "unused");
  expect(stdout).toBe("a.js:2:10: function b (1 line)\n");
  expect(stderr).toBe("left: not used here, but perhaps needed: 1 exported\n");
});

test("a use in a broken file, or outside the paths, keeps a definition", async () => {
  const files = {
    "pyproject.toml": "",
    "lib/a.py": "def hidden(): pass\ndef outside(): pass\ndef spare(): pass\n",
    "lib/broken.py": "def f(:\n  '''hidden(\n",
    "main.py": "from lib.a import outside\n",
  };
  await inProject(files, async (ask) => {
    for (const paths of [["."], ["lib"], ["lib/a.py"]])
      expect(names(await ask("unused", { paths }))).toEqual(["spare"]);
    expect(names(await ask("unused", { exclude: ["main.py"] }))).toEqual(["outside", "spare"]);
  });
});

test("an index gives the same references, also after a file has changed", async () => {
  const cwd = folderWith({ ...projectFiles("typescript"), "broken.ts": "slug(`\n", "later.ts": "" });
  const env = { ...process.env, LORAXD_INDEX_DIR: folderWith() };
  const ask = (...args) => {
    const { stdout, stderr } = spawnSync(binaryPath, args, { cwd, env, encoding: "utf8" });
    return stdout + stderr;
  };
  expect(ask("index")).toContain("6 files");
  for (const name of ["slug", "title", "listed"])
    expect(ask("references", name)).toBe(ask("references", name, "--no-index"));
  expect(ask("references", "slug")).toContain("broken.ts: Could not parse");
  writeFileSync(join(cwd, "later.ts"), 'import { slug } from "./src/lib";\nslug();\n');
  expect(ask("references", "slug")).toContain("later.ts:2:1: call slug\n");
});
