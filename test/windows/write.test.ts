import { expect, test } from "bun:test";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { makePrivate } from "../../src/host/private-files.ts";
import { folderWith } from "../support/folder.ts";
import { granteesOf, hold, loraxd } from "./support.ts";

const reading = 0x80000000;
const rewrite = (folder, to) => loraxd(folder, ["search", "old($A)", "--rewrite", `${to}($A)`, "--write", "*.py"]);
const contents = (folder) => readdirSync(folder).map((name) => readFileSync(join(folder, name), "utf8"));

test("a file stays the same file, with its own access list", () => {
  const folder = folderWith({ "a.py": "old(1)\r\n" });
  const path = join(folder, "a.py");
  makePrivate(path, "file");
  const { ino } = statSync(path, { bigint: true });
  expect(rewrite(folder, "longer").status).toBe(0);
  expect(contents(folder)).toEqual(["longer(1)\r\n"]);
  expect([statSync(path, { bigint: true }).ino, granteesOf(path)]).toEqual([ino, ["SY", "user"]]);
});

test("a file that an editor has open is written", () => {
  const folder = folderWith({ "a.py": "old(1)\n" });
  using _editor = hold(join(folder, "a.py"), reading, 3);
  expect(rewrite(folder, "f")).toMatchObject({ status: 0, stderr: expect.not.stringContaining("Left") });
  expect(contents(folder)).toEqual(["f(1)\n"]);
});

test("a file that is locked against writing is left alone, and the others are written", () => {
  const folder = folderWith({ "a.py": "old(1)\n", "b.py": "old(2)\n" });
  using _lock = hold(join(folder, "a.py"), reading, 1);
  expect(rewrite(folder, "f")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Left a.py alone: another program has locked it"),
  });
  expect(contents(folder)).toEqual(["old(1)\n", "f(2)\n"]);
});
