import { afterAll, expect, test } from "bun:test";
import { join } from "node:path";
import { detectLanguage } from "../src/core/language/detect.ts";
import { folderWith } from "./support/folder.ts";
import { startServer } from "./support/server.ts";

const server = startServer();
afterAll(() => server.finish());

const lines = ['note = "😀 €"; size = 1', "", "def größe():", "    return size", ""];
const text = lines.join("\n");
const utf16 = (string) => Buffer.from(string, "utf16le");
const utf32 = (string) => Buffer.from(Uint32Array.from([...string], (char) => char.codePointAt(0)).buffer);
const western = text.replace("😀", "é");
const mixed = `${lines[0]}\r\n\r${lines[2]}\n${lines[3]}\r`;

test.each(
  [
    ["UTF-8", text, text],
    ["UTF-8 with a BOM", `\ufeff${text}`, text],
    ["UTF-16 LE", utf16(`\ufeff${text}`), text],
    ["UTF-16 BE", utf16(`\ufeff${text}`).swap16(), text],
    ["UTF-16 LE without a BOM", utf16(text), text, "EncodingGuessed"],
    ["UTF-16 BE without a BOM", utf16(text).swap16(), text, "EncodingGuessed"],
    ["UTF-32 LE", utf32(`\ufeff${text}`), text],
    ["UTF-32 BE", utf32(`\ufeff${text}`).swap32(), text],
    ["Windows-1252", Buffer.from(western.replace("€", "\x80"), "latin1"), western, "EncodingGuessed"],
    ["CRLF", lines.join("\r\n"), lines.join("\r\n")],
    ["bare CR", lines.join("\r"), lines.join("\r")],
    ["mixed line ends", mixed, mixed],
    ["no last newline", text.trimEnd(), text.trimEnd()],
  ].map(([title, bytes, decoded, warning]) => ({ title, bytes, decoded, warning })),
)("$title", async ({ bytes, decoded, warning }) => {
  const file = join(folderWith({ "SAVED.PY": bytes }), "SAVED.PY");
  const { result } = await server.ask({ command: "parse", file, context: { filters: "function" } });
  const content = decoded.slice(decoded.indexOf("def")).trimEnd();
  expect(result.segments).toMatchObject([{ name: "größe", startLine: 3, endLine: 4, content }]);
  expect(result.warnings?.[0].code).toBe(warning);
  const captures = (await server.ask({ command: "query", file, query: "[(identifier) (string)] @it" })).result
    .queryResults;
  for (const capture of captures) expect(decoded.slice(capture.startIndex, capture.endIndex)).toBe(capture.text);
  expect(captures.slice(2).map(({ text, startPosition }) => [text, startPosition.row, startPosition.column])).toEqual([
    ["size", 0, decoded.indexOf("size")],
    ["größe", 2, 4],
    ["size", 3, 11],
  ]);
});

test("encoding overrides detection, also by PowerShell's names", async () => {
  const folder = folderWith({
    "a.py": Buffer.from("def \x93\xfa(): pass", "latin1"),
    "b.py": utf16("def f(): pass").swap16(),
  });
  const nameIn = async (file, encoding) =>
    (await server.ask({ command: "parse", file: join(folder, file), encoding })).result.segments[0].name;
  expect(await nameIn("a.py", "shift_jis")).toBe("日");
  expect(await nameIn("b.py", "BigEndianUnicode")).toBe("f");
});

test("an empty file has no segments, and a stray NUL does not make a file binary", async () => {
  const folder = folderWith({
    "empty.c": "",
    "nul.js": `const separator = "\0";\n${"// filler\n".repeat(9)}function f() {}`,
  });
  expect((await server.ask({ command: "parse", file: join(folder, "empty.c") })).result.segments).toEqual([]);
  expect((await server.ask({ command: "parse", file: join(folder, "nul.js") })).result.segments.at(-1).name).toBe("f");
});

test("content is whole lines, but on a minified line only the definition", async () => {
  const contents = async (source) =>
    (await server.ask({ command: "parse", file: "a.js", source })).result.segments.map(({ content }) => content);
  expect(await contents("  function a() {} // note\n")).toEqual(["  function a() {} // note"]);
  expect(await contents(`function a(){}function b(){}/*${"x".repeat(1000)}*/`)).toEqual([
    "function a(){}",
    "function b(){}",
  ]);
});

test.each([
  ["C:\\My Files\\Module.PSM1", "", "powershell"],
  ["dir.py/run", "#!/usr/bin/env -S python3.12 -u\n", "python"],
  ["run", "#!/bin/sh\r\n", "bash"],
  ["a.h", "/* class Foo { std::string */\nint f(void);", "c"],
  ["a.h", "namespace n {\nint f();\n}", "cpp"],
  ["a.h", "class API Meter\n{\n};", "cpp"],
  ["a.h", "struct P {\n  P() : x(0) {}\n  Point() {}\n};", "cpp"],
  ["notes", "hello", undefined],
])("%s with %j is %s", (file, content, id) => {
  expect(detectLanguage(file, content)?.id).toBe(id);
});

test.each([
  ["a.go", "package a\ntype T int", "T"],
  ["a.md", "text\n\n# Title", "Title"],
  ["Makefile", "all:\n\techo hi", "all"],
  ["Dockerfile", "FROM scratch AS base", "base"],
  ["a.c", "#include <a.h>\n#define LAST 1", "LAST"],
])("%s without a last line end is valid, and no position lies beyond it", async (file, source, name) => {
  const { result } = await server.ask({ command: "parse", file, source });
  expect([result.segments.at(-1).name, result.warnings]).toEqual([name, undefined]);
  const { queryResults } = (await server.ask({ command: "query", file, source, query: "_ @any" })).result;
  expect(Math.max(...queryResults.map(({ endIndex }) => endIndex))).toBe(source.length);
});
