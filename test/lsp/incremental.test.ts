import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "../../scripts/build/root.ts";
import { unlimited } from "../../src/core/budget.ts";
import { outlineParsed } from "../../src/core/facts/outline.ts";
import { detectLanguage } from "../../src/core/language/detect.ts";
import { diagnosticsOf } from "../../src/core/syntax/diagnostics.ts";
import { parseSource } from "../../src/core/syntax/parse.ts";
import { decode } from "../../src/core/text/decode.ts";
import { Lines } from "../../src/core/text/lines.ts";
import { TreeCache } from "../../src/services/run/worker/tree-cache.ts";
import { engine } from "../support/engine.ts";
import { folderWith } from "../support/folder.ts";
import { seeded } from "../support/random.ts";
import { range, stdioClient } from "./client.ts";

const trees = new TreeCache(16 * 2 ** 20);
const treeOf = (snapshot, quick) => trees.ofDocument(engine.grammar(snapshot.language), snapshot, unlimited, quick);
const samples = ["grammars/*/test/[bB]asics.*", "test/cases/*"]
  .flatMap((pattern) => [...new Bun.Glob(pattern).scanSync(fromRoot())])
  .filter((file) => !/\.outline$|expected\.json$|hang/.test(file))
  .sort();
const read = (file) => decode(readFileSync(fromRoot(file))).text;

/** A few characters are replaced by a piece of the original, or by one that is hard on positions. */
function randomEdit(random, text, original) {
  const [start, from] = [random.below(text.length + 1), random.below(original.length)];
  const piece = original.slice(from, from + random.below(random.pick([4, 40])));
  const inserted = random.pick([piece, piece, piece, "", "\n", "\r", "\r\n", " ", "é"]);
  return { start, end: Math.min(text.length, start + random.below(4)), inserted };
}

const factsOf = (parsed) => ({
  diagnostics: diagnosticsOf(parsed),
  definitions: outlineParsed(engine, parsed).definitions,
});

function freshFacts(file, text, language) {
  const parsed = parseSource(engine.grammar(language), { file, text });
  const facts = factsOf(parsed);
  parsed.tree.delete();
  return facts;
}

test("random edits give what a fresh parse gives, in every language", () => {
  const tally = { exact: 0, provisional: 0, corrected: 0 };
  for (const file of samples) {
    const original = read(file);
    const language = detectLanguage(file, original).id;
    const random = seeded(11);
    let text = original;
    for (let step = 0; step < 24; step++) {
      const { start, end, inserted } = randomEdit(random, text, original);
      text = step % 4 === 0 ? original : text.slice(0, start) + inserted + text.slice(end);
      const snapshot = { key: "edited", file, text, language };
      const expected = freshFacts(file, text, language);
      const quick = treeOf(snapshot, true);
      tally[quick.provisional ? "provisional" : "exact"]++;
      if (quick.provisional && Bun.deepEquals(factsOf(quick.parsed), expected)) continue;
      if (quick.provisional) tally.corrected++;
      expect({ file, text, ...factsOf(treeOf(snapshot).parsed) }).toEqual({ file, text, ...expected });
    }
    trees.forgetDocument("edited");
  }
  expect(Math.min(tally.exact, tally.provisional)).toBeGreaterThan(samples.length * 4);
  // A wrong edit would hide behind the correction, if that were common.
  expect(tally.corrected).toBeLessThan(tally.provisional / 50);
});

test("typing words in a file with errors seldom needs a correction", () => {
  const tally = { edits: 0, corrected: 0 };
  for (const file of samples.filter((name) => /\.(c|cpp|cs|py|ts|f|kt)$/.test(name))) {
    const random = seeded(13);
    const language = detectLanguage(file, read(file)).id;
    let text = read(file).replace(")", "");
    for (let step = 0; step < 30; step++) {
      const { index, 0: word } = random.pick([...text.matchAll(/\w\w+/g)]);
      const end = index + word.length;
      text = text.slice(0, end - random.below(2)) + random.pick(["", "x", "X", "_1"]) + text.slice(end);
      const snapshot = { key: "typed", file, text, language };
      const { diagnostics } = freshFacts(file, text, language);
      tally.edits++;
      if (Bun.deepEquals(diagnosticsOf(treeOf(snapshot, true).parsed), diagnostics)) continue;
      tally.corrected++;
      expect(diagnosticsOf(treeOf(snapshot).parsed)).toEqual(diagnostics);
    }
  }
  expect(tally.corrected).toBeLessThan(tally.edits / 25);
});

test.each([
  ["a.py", "def f(a):\n    a = 1\n    ", "\n    return a\n\ndef g():\n    pass\n"],
  ["a.ts", "function f(a) {\n  a = 1;\n  ", ";\n  return a;\n}\nfunction g() {}\n"],
  ["a.c", "int f(int a) {\n  a = 1;\n  ", ";\n  return a;\n}\nint g() {}\n"],
])("each key of a statement, typed and deleted in %s, flags the right lines at once", (file, head, tail) => {
  const statement = 'total = add(first + 10, items[1], "text") * rate';
  const lengths = [...Array(statement.length + 1).keys()];
  const language = detectLanguage(file, "").id;
  for (const length of [...lengths, ...lengths.toReversed()]) {
    const text = head + statement.slice(0, length) + tail;
    const diagnostics = diagnosticsOf(treeOf({ key: "keys", file, text, language }, true).parsed);
    const expected = freshFacts(file, text, language);
    expect([text, ...diagnostics.map(({ line }) => line)]).toEqual([
      text,
      ...expected.diagnostics.map(({ line }) => line),
    ]);
  }
});

test("an edit inside a surrogate pair is parsed right", () => {
  for (const text of ["x𝐀 = 1", "x𝐁 = 1", "x😀 = 1", "x𝐀 = 1", "x🐀 = 1", "xy𝐀 = 1"]) {
    const { parsed } = treeOf({ key: "pairs", file: "a.py", text, language: "python" }, true);
    expect(factsOf(parsed)).toEqual(freshFacts("a.py", text, "python"));
  }
});

test("through LSP, diagnostics settle on a fresh parse's", async () => {
  const client = stdioClient();
  await client.initialize();
  const rangeOf = ({ startPosition: start, endPosition: end }) => range(start.row, start.column, end.row, end.column);
  for (const file of samples.filter((name) => /(kt|dart|py|\.f|\.cs)$/.test(name))) {
    const [uri, original, random] = [`untitled:${file}`, read(file), seeded(5)];
    const language = detectLanguage(file, original).id;
    let text = original;
    await client.open(uri, text);
    for (let step = 0; step < 15; step++) {
      const lines = new Lines(text);
      const edit = randomEdit(random, text, original);
      // No position is between a CR and its LF.
      const [start, end] = [edit.start, edit.end].map((index) => Math.min(index, lines.endOf(lines.rowOf(index))));
      text = text.slice(0, start) + edit.inserted + text.slice(end);
      const edited = rangeOf({ startPosition: lines.positionOf(start), endPosition: lines.positionOf(end) });
      await client.edit(uri, { range: edited, text: edit.inserted });
      const expected = freshFacts(file, text, language).diagnostics.map((one) => [one.message, rangeOf(one)]);
      const latest = () => client.published.findLast((one) => one.uri === uri).diagnostics;
      await client.until(() =>
        Bun.deepEquals(
          latest().map((one) => [one.message, one.range]),
          expected,
        ),
      );
    }
    const names = (symbols) => symbols.flatMap(({ name, children }) => [name, ...names(children)]);
    expect(names(await client.about("textDocument/documentSymbol", uri))).toEqual(
      freshFacts(file, text, language).definitions.map(({ name }) => name),
    );
  }
  await client.stop();
});

test("a language's error rules speak at once in a short document, and after a pause in a long one", async () => {
  const client = stdioClient();
  await client.initialize();
  const error = { message: "A positional argument follows a keyword argument" };
  expect(await client.open("untitled:short.py", "f(a=1, b)\n")).toMatchObject([error]);
  await client.open("untitled:long.py", `f(a=1, b)\n# ${"-".repeat(60_000)}\n`);
  const latest = () => client.published.findLast(({ uri }) => uri === "untitled:long.py").diagnostics;
  await client.until(() => latest().length > 0);
  expect(latest()).toMatchObject([error]);
  await client.stop();
});

test("a document outlives the worker that held its tree", async () => {
  const log = join(folderWith(), "log");
  const client = stdioClient(["lsp", "--threads=1", "--cache-mb=0", `--log-file=${log}`]);
  await client.initialize();
  await client.open("untitled:a.c", "int f() { return 1; }\n");
  // A tree this large makes the worker retire.
  expect(await client.open("untitled:large.json", `[${"1,".repeat(1_500_000)}1]`)).toEqual([]);
  const [diagnostic] = await client.edit("untitled:a.c", { range: range(0, 18, 0, 19), text: "" });
  expect(readFileSync(log, "utf8")).toContain("worker replaced");
  expect(diagnostic.message).toBe('Missing ";"');
  expect(await client.about("textDocument/documentSymbol", "untitled:a.c")).toMatchObject([{ name: "f" }]);
  await client.stop();
});

test("a worker frees a closed document's tree, and keeps only so many", () => {
  const snapshot = (key, text) => ({ key, file: "a.json", language: "json", text });
  const small = snapshot("small", "[1]");
  const first = treeOf(small);
  expect(treeOf(small)).toBe(first);
  trees.forgetDocument("small");
  const second = treeOf(small);
  expect(second).not.toBe(first);
  treeOf(snapshot("large", `"${"x".repeat(5_000_000)}"`));
  expect(treeOf(small)).not.toBe(second);
});
