import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import * as v from "valibot";
import { operations } from "../../src/services/operations/table.ts";
import { runtimes, startServer } from "../support/server.ts";

const example = "(function_definition name: (identifier) @func)";
const shapes = `class Shape:
    def area(self): ...
class Circle(Shape):
    def area(self): ...
    def grow(self): ...
def area(): ...
PI = 3
`;

describe.each(runtimes)("commands on %s", (_name, command) => {
  let server: ReturnType<typeof startServer>;
  beforeAll(() => {
    server = startServer(command);
  });
  afterAll(() => server.finish());

  const selected = async (context) => {
    const { result } = await server.ask({ command: "parse", language: "python", source: shapes, context });
    return result.segments.map(({ name, startLine }) => `${name}:${startLine}`).join(" ");
  };

  test("a whole conversation keeps the counters, and ends with exit code 0 and an empty stderr", async () => {
    const own = startServer(command);
    const pong = await own.ask({ command: "ping" });
    expect(pong).toMatchObject({ status: "pong", filesProcessed: 0, queries: 0, errors: 0, protocolVersion: 1 });
    expect(Object.keys(pong.memoryUsage)).toEqual(["rss", "heapTotal", "heapUsed", "external", "arrayBuffers"]);
    expect(pong.memoryUsage.rss).toBeGreaterThan(1e6);
    own.send(
      { command: "parse", file: "main.c", context: null },
      { command: "query", file: "main.c", query: example },
      { command: "query", file: "gone.c", query: example },
      { command: "shutdown" },
      { command: "ping" },
    );
    expect((await own.read()).stats).toEqual({ filesProcessed: 1, queries: 0 });
    expect((await own.read()).stats).toEqual({ filesProcessed: 2, queries: 1 });
    expect((await own.read()).error.type).toBe("QueryError");
    expect(await own.read()).toMatchObject({
      status: "shutdown",
      message: expect.stringMatching(/^Parser shutting down after \d+ seconds$/),
      finalStats: {
        filesProcessed: 2,
        queries: 1,
        errors: 1,
        lastError: { file: "gone.c", query: example, message: "File not found: gone.c", timestamp: expect.any(Number) },
      },
    });
    expect(await own.readLine()).toBeUndefined();
    expect(await own.exited).toBe(0);
    expect(own.stderr).toBe("");
  });

  test("parse gives the worked example's segments", async () => {
    const { result } = await server.ask({ command: "parse", file: "main.c" });
    expect(result).toMatchObject({ file: "main.c", language: "c", segmentCount: 2, parseTime: expect.any(Number) });
    expect(result.warnings).toBeUndefined();
    expect(result.segments).toMatchObject([
      { type: "function", name: "add", startLine: 3, endLine: 5, lineCount: 3, signature: "int add(int a, int b)" },
      { type: "function", name: "main", startLine: 7, endLine: 11, lineCount: 5 },
    ]);
    expect(result.segments[0].content).toBe("int add(int a, int b) {\n    return a + b;\n}");
  });

  test("query gives the worked example's captures", async () => {
    const { result } = await server.ask({ command: "query", file: "main.c", query: example });
    expect(result.captureCount).toBe(2);
    expect(result.queryResults).toMatchObject([
      { name: "func", text: "add", startPosition: { row: 2, column: 4 }, endPosition: { row: 2, column: 7 } },
      { name: "func", text: "main", startPosition: { row: 6, column: 4 }, endPosition: { row: 6, column: 8 } },
    ]);
    expect(result.warnings.map(({ code }) => code)).toEqual(["QueryRewritten"]);
  });

  test.each([
    [{ command: "parse", file: "gone.c" }, "ParseError", "FileNotFound", "File not found: gone.c"],
    [{ command: "parse" }, "ParseError", "InvalidRequest", "Missing required parameter: file"],
    [{ command: "parse", source: "x" }, "ParseError", "InvalidRequest", "Missing required parameter: language"],
    [{ command: "parse", file: 7 }, "ParseError", "InvalidRequest", "Invalid parameter file"],
    [{ command: "parse", file: "a\0.c" }, "ParseError", "FileNotFound", "File not found"],
    [{ command: "parse", file: "." }, "ParseError", "NotAFile", "is a folder"],
    [{ command: "parse", file: "a.xyz", source: "" }, "ParseError", "UnsupportedLanguage", "a.xyz"],
    [{ command: "parse", file: "main.c", language: "pyton" }, "ParseError", "UnsupportedLanguage", "pyton"],
    [{ command: "parse", file: "main.c", encoding: "klingon" }, "ParseError", "InvalidRequest", "klingon"],
    [{ command: "parse", file: "main.c", timeoutMs: -1 }, "ParseError", "InvalidRequest", "timeoutMs"],
    [{ command: "parse", file: "main.c", context: { filters: "funcs" } }, "ParseError", "InvalidRequest", "typedef"],
    [{ command: "query", file: "main.c" }, "QueryError", "InvalidRequest", "Missing required parameter: query"],
    [{ command: "query", file: "main.c", query: "(nope) @x" }, "QueryError", "InvalidQuery", "nope"],
    [{ command: "check", file: "gone.c" }, "CommandError", "FileNotFound", "File not found: gone.c"],
    [{ command: "scan" }, "CommandError", "InvalidRequest", "Missing required parameter: paths"],
    [{ command: "constructor" }, "UnknownCommand", "InvalidRequest", "Unknown command: constructor"],
    [{ file: "main.c" }, "ProtocolError", "InvalidRequest", "Missing required parameter: command"],
  ])("%j fails, and the next request is served", async (request, type, code, message) => {
    const response = await server.ask({ ...request, id: 1 });
    expect(response).toMatchObject({ status: "error", id: 1, error: { type, code } });
    expect(response.error.message).toContain(message);
    expect((await server.ask({ command: "parse", file: "main.c" })).result.segmentCount).toBe(2);
  });

  test("an unknown command lists the valid ones", async () => {
    const { error } = await server.ask({ command: "prase" });
    expect(error.validCommands).toEqual(expect.arrayContaining(["ping", "parse", "query", "shutdown", "scan"]));
    expect(error.hint).toBe("Did you mean parse?");
  });

  test("names match in any case, null is absent, and a bare value is a list", async () => {
    const request = { COMMAND: "Parse", File: "main.c", Language: null, Context: { ELEMENTS: "Functions" } };
    expect((await server.ask(request)).result.segmentCount).toBe(2);
  });

  test("ids and unknown fields come back, without keys that PowerShell rejects", async () => {
    server.write(
      '{"command":"ping","request_id":"r","id":12345678901234567891,"Tag":1,"tag":2,"":3,"deep":{"a":null,"A":2,"":0},"__proto__":4}\n',
    );
    expect(await server.readLine()).toEndWith(
      '"request_id":"r","id":12345678901234567891,"extra":{"Tag":1,"deep":{"a":null},"__proto__":4}}',
    );
  });

  test("output is ASCII, and indexes are UTF-16 code units", async () => {
    const source = 's = "😀é"; größe = 1';
    server.send({ command: "query", file: "ü.py", source, query: "(identifier) @id", note: "ß" });
    const line = await server.readLine();
    expect(line).toMatch(/^[ -~]+$/);
    const { startIndex, endIndex, text } = JSON.parse(line).result.queryResults[1];
    expect([source.slice(startIndex, endIndex), text]).toEqual(["größe", "größe"]);
  });

  test.each([
    [{ filters: ["classes", "constant"] }, "Shape:1 Circle:3 PI:7"],
    [{ filters: ["typedefs"] }, ""],
    [{ Exclusions: ["methods", "class"] }, "area:6 PI:7"],
    [{ Filters: { FunctionName: "area" } }, "area:2 area:4 area:6"],
    [{ Filters: { ClassName: "Circle" } }, "Circle:3"],
    [{ Filters: { ClassName: "Circle" }, filters: ["methods"] }, "area:4 grow:5"],
    [{ Filters: { Extends: "Shape" } }, "Circle:3"],
    [{ ScopeFilter: "top-level" }, "Shape:1 Circle:3 area:6 PI:7"],
    [{ PreserveContext: true, Elements: "method" }, "Shape.area:2 Circle.area:4 Circle.grow:5"],
  ])("context %j", async (context, expected) => {
    expect(await selected(context)).toBe(expected);
  });

  test("an export filter also selects what is exported", async () => {
    const source = "export function a() {}\nfunction b() {}\nexport { b };";
    const { result } = await server.ask({ command: "parse", file: "m.js", source, context: { filters: "exports" } });
    expect(result.segments.map(({ type, startLine }) => [type, startLine])).toContainEqual(["function", 1]);
    expect(result.segments.map(({ type, startLine }) => [type, startLine])).toContainEqual(["export", 3]);
  });

  test("includeContent: false leaves the text out, and an unknown key is a warning", async () => {
    const context = { includeContent: false, exclusion: "x" };
    const parsed = (await server.ask({ command: "parse", file: "main.c", context })).result;
    expect(parsed.segments[0]).not.toHaveProperty("content");
    expect(parsed.warnings).toEqual([{ code: "UnknownContextKey", message: expect.stringContaining("exclusions?") }]);
    const queried = (await server.ask({ command: "query", file: "main.c", query: example, context })).result;
    expect(queried.queryResults[0]).not.toHaveProperty("text");
  });

  test("a broken file keeps its segments, and check says where it is broken", async () => {
    const file = { file: "a.py", source: "def good(): pass\nx = = 1\ndef also(): pass\n" };
    const { result } = await server.ask({ command: "parse", ...file });
    expect(result.segments.map(({ name }) => name)).toEqual(expect.arrayContaining(["good", "also"]));
    expect(result.warnings).toMatchObject([{ code: "Unparsed", ranges: [{ startLine: 2, endLine: 2 }] }]);
    expect(await server.ask({ command: "check", ...file })).toMatchObject({
      status: "ok",
      result: { valid: false, diagnostics: [{ line: 2 }] },
    });
  });

  test("tree lists nodes with their depth and field", async () => {
    const { result } = await server.ask({ command: "tree", language: "python", source: "a = 1\nb = 2", startLine: 2 });
    expect(result.nodes.at(-2)).toMatchObject({ type: "identifier", field: "left", text: "b", startIndex: 6 });
    expect(result.nodes.filter(({ type }) => type === "identifier")).toHaveLength(1);
    const shallow = await server.ask({ command: "tree", file: "main.c", maxDepth: 1 });
    expect(shallow.result.nodes.map(({ depth }) => depth)).toEqual([0, 1, 1, 1]);
  });

  test("validate finds a query's faults, with suggestions", async () => {
    const { result } = await server.ask({ command: "validate", language: "c", query: "\n(identifer) @a" });
    expect(result).toMatchObject({ valid: false, diagnostics: [{ line: 2, column: 2 }] });
    expect(result.diagnostics[0].suggestions).toContain("identifier");
  });

  test.each(["parse", "query", "tree", "check", "validate", "languages", "scan"])(
    "%s fits its schema",
    async (name) => {
      const { result } = await server.ask({ command: name, file: "main.c", paths: ".", language: "c", query: example });
      expect(v.parse(operations[name].output, result)).toEqual(result);
    },
  );
});
