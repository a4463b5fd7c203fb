import { afterAll, expect, test } from "bun:test";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fromRoot } from "../scripts/build/root.ts";
import { decode } from "../src/core/text/decode.ts";
import { folderWith } from "./support/folder.ts";
import { startServer } from "./support/server.ts";

const server = startServer();
afterAll(() => server.finish());

const ask = async (fields) => (await server.ask({ command: "chunks", ...fields })).result;
const chunksOf = async (file, text, maxCharacters) =>
  (await ask({ paths: join(folderWith({ [file]: text }), file), maxCharacters })).chunks;

test.each([37, 400])("in every language, chunks of at most %d characters join to the text", async (maxCharacters) => {
  const { chunks, errors } = await ask({ paths: fromRoot("grammars"), include: "**/test/*", maxCharacters });
  expect(errors).toEqual([]);
  const byFile = Map.groupBy(chunks, ({ file }) => file);
  expect(byFile.size).toBeGreaterThan(40);
  for (const [file, own] of byFile) {
    const { text } = decode(readFileSync(file));
    expect(own.map(({ content }) => content).join(""), file).toBe(text);
    const isSound = ({ content, startIndex, endIndex }) =>
      content && content.length <= maxCharacters && content === text.slice(startIndex, endIndex);
    expect(own.filter((chunk) => !isSound(chunk))).toEqual([]);
  }
});

test("a definition that fits stays whole, with the comment above it", async () => {
  const parts = [
    "function First {\n    'one'\n}\n\n",
    "<#\n.SYNOPSIS\nThe second.\n#>\n\nfunction Second {\n    'two'\n}\n\n",
    "# Of the third.\nfunction Third {\n    'three'\n}\n",
  ];
  const chunks = await chunksOf("a.ps1", parts.join(""), 75);
  expect(chunks.map(({ content }) => content)).toEqual(parts);
  expect(chunks[1]).toMatchObject({ startLine: 5, endLine: 13, within: "Second" });
  expect(chunks[1].hash).toBe(createHash("sha256").update(parts[1]).digest("hex"));
});

test("a class that is too long breaks between its methods", async () => {
  const method = (name) => `    # Does ${name}.\n    @slow\n    def ${name}(self):\n        return compute(1, 2, 3)\n`;
  const chunks = await chunksOf("a.py", `class Box:\n${method("a")}${method("b")}${method("c")}`, 100);
  expect(chunks.map(({ content, within }) => [content, within])).toEqual([
    [`class Box:\n${method("a")}`, "Box"],
    [method("b"), "Box.b"],
    [method("c"), "Box.c"],
  ]);
});

test("a long line is cut, but never inside a character or a CRLF", async () => {
  for (const limit of [2, 3, 7]) {
    const chunks = await chunksOf("a.js", `\ufeffx="${"😀".repeat(20)}";\r\n\r\n\r\ny`, limit);
    expect(chunks.filter(({ content }) => !content.isWellFormed() || content.endsWith("\r"))).toEqual([]);
  }
  expect(await chunksOf("empty.py", "", 10)).toEqual([]);
});
