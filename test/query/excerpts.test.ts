// A search for a literal parses only the definitions that hold it. That must not change its answer.
import { afterAll, expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { languages } from "#languages";
import { compareAt, isFault } from "../../scripts/accuracy/excerpts.ts";
import { canDivide } from "../../src/core/syntax/excerpt.ts";
import { engine } from "../support/engine.ts";
import { folderWith } from "../support/folder.ts";
import { seeded } from "../support/random.ts";
import { binaryPath, startServer } from "../support/server.ts";
import { parse, samplesOf } from "./support.ts";

const divisible = languages.map(({ id }) => id).filter((id) => canDivide(engine.grammar(id)));
const noise = ["(", "}", '"', "= =", " if ", "\n  ", "/*", ","];

function faultsIn(id, file, text, indexes) {
  const parsed = parse(id, text, file);
  const comparisons = indexes.flatMap((index) => compareAt(engine, parsed, file, index));
  const faults = comparisons.filter((comparison) => isFault(comparison, parsed));
  parsed.tree.delete();
  for (const { search, short, long } of faults) expect(short, `${search} in ${text}`).toEqual(long);
  return comparisons.length;
}

test("an excerpt of a sample, whole or damaged, gives the same results", () => {
  const random = seeded(3);
  let compared = 0;
  for (const id of divisible) {
    const samples = samplesOf(id).sort((a, b) => b.text.length - a.text.length);
    for (let round = 0; round < 6; round++) {
      const { file, text: sample } = samples[round % Math.min(3, samples.length)];
      // A short text is always parsed whole.
      const whole = sample + sample.replace(/\b[A-Z]\w*[a-z]\b/g, "Other").repeat(sample.length < 2000 ? 2 : 0);
      const at = random.below(whole.length);
      const text = round < 3 ? whole : whole.slice(0, at) + random.pick(noise) + whole.slice(at + random.below(3));
      const words = Array.from(text.matchAll(/\b[A-Za-z]\w{3,}/g), ({ index }) => index);
      compared += faultsIn(id, file, text, [random.pick(words)]);
    }
  }
  expect(compared).toBeGreaterThan(divisible.length * 3);
}, 120_000);

const many = (make) => Array.from({ length: 60 }, (_, index) => make(index)).join("\n");
const scripts = many((n) => `function other${n}() { return ${n}; }`);

test.each([
  ["javascript", `${scripts}\nconst a = b\nWanted(1)\n;[c] = d\n${scripts}`],
  [
    "python",
    `class A:\n${many((n) => `    def m${n}(self): return ${n}`)}\n    # Wanted\n${many((n) => `def f${n}(): return ${n}`)}`,
  ],
  ["python", `class A:\n    def a(self): Wanted()\n${many((n) => `    def m${n}(self): return ${n}`)}\n`],
  ["ruby", `class A\n${many((n) => `  def m${n}\n    ${n}\n  end`)}\n  # Wanted\n  def last\n  end\nend\n`],
  ["powershell", `${scripts}\nfunction Wanted { }\n${scripts}\n`],
])("%s, case %#: the neighbours of a definition that was kept do not matter", (id, text) => {
  expect(faultsIn(id, "", text, [text.indexOf("Wanted")])).toBeGreaterThan(0);
});

test.each([
  ["typescript", `${scripts}\nfunction f(a: Wanted): void;\nfunction f(a) { }\n${scripts}`],
  ["typescript", `class A {\n  m(a: Wanted): void;\n  m(a) { }\n${scripts.replaceAll("function ", "")}\n}`],
])("%s, case %#: an overload is not parted from its implementation", (id, text) => {
  expect(faultsIn(id, "", text, [text.indexOf("Wanted")])).toBe(0);
});

test("a function stays in the `if` that a word closes", () => {
  const text = `<?php\nif ($a):\n${scripts}\nfunction Wanted() { }\n${scripts}\nendif;\n`;
  expect(faultsIn("php", "", text, [text.indexOf("Wanted")])).toBe(0);
});

const others = many((n) => `def other${n}(): return ${n}`);
const cwd = folderWith({
  "src/far.py": `${others}\ndef bad():\n    x = = 1\nclass A:\n    def run(self):\n        eval(x)\n`,
  "src/near.py": `${others}\ndef bad():\n    x = = eval(y)\n`,
  "src/plain.py": `${others}\nclass B:\n    def a(self): pass\n    def b(self): eval(z)\n`,
});
const server = startServer([binaryPath], [], { cwd });
afterAll(() => server.finish());

test("an error is reported where it could hide a match, whatever trees are kept", async () => {
  const scan = async (more) => {
    const query = `((call function: (identifier) @f ${more}) (#eq? @f "eval"))`;
    const { files, unparsed } = (await server.ask({ command: "scan", paths: "src", query })).result;
    return { captures: files.flatMap(({ queryResults }) => queryResults), unparsed };
  };
  const first = await scan("");
  expect(first.captures.map(({ within }) => within)).toEqual(["A.run", "bad", "B.b"]);
  expect(first.unparsed).toEqual([expect.stringContaining("near.py")]);
  expect(await scan("arguments: (_)")).toEqual(first);
  await server.ask({ command: "scan", paths: "src", operation: "check" });
  expect(await scan("arguments: (argument_list)")).toEqual(first);
});

test("a match that reaches into other definitions sees them", async () => {
  const query = `(class_definition body: (block
    (function_definition name: (_) @other) . (function_definition name: (_) @name)) (#eq? @name "b"))`;
  const { result } = await server.ask({ command: "query", file: "src/plain.py", query });
  expect(result.queryResults.map(({ text }) => text)).toEqual(["a", "b"]);
});

test("the calls of a name are those of the whole record, with or without an index", async () => {
  const env = { ...process.env, LORAXD_INDEX_DIR: folderWith() };
  const run = (...args) => {
    const { stdout, stderr } = spawnSync(binaryPath, args, { cwd, env, encoding: "utf8" });
    return { stdout, stderr };
  };
  const named = run("calls", "--name=eval", "--json", "src");
  expect(named.stdout.trim().split("\n")).toHaveLength(3);
  expect(named.stdout).toBe(run("calls", "--json", "src").stdout);
  run("index", "src");
  expect(run("calls", "--name=eval", "--json", "src")).toEqual(named);
});

test.each(["a.c", "a.cpp"])("a comment stays in its #else in %s", async (file) => {
  const source = `#if A\n#else\n// the word\n${many((n) => `int other${n}(void) { return ${n}; }`)}\n#endif\n`;
  const query = '((preproc_else (comment) @a) (#contains? @a "word"))';
  const { result } = await server.ask({ command: "query", file, source, query });
  expect(result.queryResults).toMatchObject([{ text: "// the word" }]);
});
