import { afterAll, expect, test } from "bun:test";
import { renameSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readRegularFile } from "../src/host/files.ts";
import { folderWith } from "./support/folder.ts";
import { casesFolder, startServer } from "./support/server.ts";

const server = startServer();
afterAll(() => server.finish());

const define = (name) => `def ${name}(): pass\n`;
const query = "(function_definition name: (identifier) @name)";

/** The one function's name, as parse, query and scan each see it. */
async function namesIn(file) {
  server.send({ command: "parse", file }, { command: "query", file, query }, { command: "scan", paths: file });
  return [
    (await server.read()).result.segments[0].name,
    (await server.read()).result.queryResults[0].text,
    (await server.read()).result.files[0].segments[0].name,
  ];
}

/** A file that is old enough for its answers to be kept, and whose answers are. */
async function cachedFile() {
  const file = join(folderWith({ "a.py": define("old") }), "a.py");
  utimesSync(file, 1e9, 1e9);
  while (readRegularFile(file, file, 100).stamp === undefined) await Bun.sleep(20);
  expect(await namesIn(file)).toEqual(["old", "old", "old"]);
  return file;
}

test("an unchanged file is not parsed again", async () => {
  const file = await cachedFile();
  const times = new Set();
  for (let round = 0; round < 5; round++) times.add((await server.ask({ command: "parse", file })).result.parseTime);
  expect(times.size).toBe(1);
});

test("a scan that is larger than the cache finds part of its answers there the next time", async () => {
  const names = Array.from({ length: 100 }, (_, index) => `${index}.py`);
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, define("f").repeat(100)])));
  const newest = join(folder, names.at(-1));
  while (readRegularFile(newest, newest, 10_000).stamp === undefined) await Bun.sleep(20);
  const own = startServer(undefined, ["--cache-mb=1", "--threads=1"]);
  // A cached answer repeats its parseTime.
  const scan = async () => (await own.ask({ command: "scan", paths: folder })).result.files.map((one) => one.parseTime);
  const [first, second, third] = [await scan(), await scan(), await scan()];
  const kept = first.filter((time, index) => time === second[index] && time === third[index]);
  expect(kept.length).toBeWithin(10, 50);
  await own.finish();
});

test("a file rewritten within one clock tick, at the same size, gives the new answer", async () => {
  const file = join(folderWith(), "a.py");
  for (let round = 100; round < 400; round++) {
    writeFileSync(file, define(`f${round}`));
    expect(await namesIn(file)).toEqual(Array(3).fill(`f${round}`));
  }
});

test("a file rewritten at the same size, with its old time put back, gives the new answer", async () => {
  const file = await cachedFile();
  writeFileSync(file, define("new"));
  utimesSync(file, 1e9, 1e9);
  expect(await namesIn(file)).toEqual(["new", "new", "new"]);
});

test("a file replaced by a rename, with its old time, gives the new answer", async () => {
  const file = await cachedFile();
  writeFileSync(`${file}.tmp`, define("new"));
  utimesSync(`${file}.tmp`, statSync(file).atime, statSync(file).mtime);
  renameSync(`${file}.tmp`, file);
  expect(await namesIn(file)).toEqual(["new", "new", "new"]);
});

test("a deleted file is not found", async () => {
  const file = await cachedFile();
  rmSync(file);
  expect((await server.ask({ command: "parse", file })).error.code).toBe("FileNotFound");
});

test("the answers are the same whatever the cache holds and however many workers run", async () => {
  const requests = [
    {},
    { query: "(identifier) @id" },
    { query: '((identifier) @id (#eq? @id "open"))' },
    { operation: "check" },
  ];
  const answers = new Set();
  for (const flags of [["--cache-mb=0", "--threads=1"], ["--cache-mb=1", "--threads=3"], []]) {
    const own = startServer(undefined, flags);
    for (let round = 0; round < 2; round++) {
      own.send(...requests.map((request) => ({ command: "scan", paths: casesFolder, ...request })));
      const results = [];
      for (const _ of requests) results.push((await own.read()).result);
      expect(results.every(({ files }) => files.length > 0)).toBe(true);
      answers.add(JSON.stringify(results, (key, value) => (key === "parseTime" ? undefined : value)));
    }
    await own.finish();
  }
  expect(answers.size).toBe(1);
});
