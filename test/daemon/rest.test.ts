import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { Validator } from "@seriousme/openapi-schema-validator";
import Ajv from "ajv/dist/2020.js";
import manifest from "../../package.json";
import { fromRoot } from "../../scripts/build/root.ts";
import { rawRequest, startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { runtimes, startServer } from "../support/server.ts";

const folder = folderWith({
  "src/a.py": "def one(a, b):\n    pass\n\ndef two():\n    pass\n",
  "src/b.py": "def three(c):\n    pass\n",
  "src/c.c": "int four(void) { return 4; }\n",
  "notes.unknown": "text",
});
const names = "(function_definition name: (identifier) @name)";

function conforms(schema, value) {
  const validate = new Ajv({ strict: false }).compile(schema);
  validate(value);
  expect(validate.errors).toBeNull();
}

describe.each(runtimes)("REST on %s", (_name, command) => {
  let daemon = null;
  beforeAll(async () => {
    daemon = await startDaemon(folder, [], { command });
  });
  afterAll(() => daemon.stop());

  test("health", async () => {
    const response = await fetch(`${daemon.addresses.REST}/api/health`);
    expect(await response.json()).toEqual({ status: "UP", version: manifest.version });
  });

  test("validate succeeds in finding a fault", async () => {
    const { status, body } = await daemon.post("validate", { language: "python", query: "(function_defintion) @f" });
    expect([status, body.valid, body.diagnostics[0].suggestions[0]]).toEqual([200, false, "function_definition"]);
  });

  test("execute gives matches of the shape that infer-schema foretells", async () => {
    const query = `(function_definition name: (_) @name return_type: (_)? @type body: (block (pass_statement)+ @steps))`;
    const schema = (await daemon.post("infer-schema", { language: "python", query })).body;
    const { body } = await daemon.post("execute", { language: "python", query, source: "def f():\n  pass\n" });
    expect(body.matches).toMatchObject([{ captures: { name: { text: "f" }, steps: [{ text: "pass" }] } }]);
    expect(schema.items.properties.captures.required).toEqual(["name", "steps"]);
    conforms(schema, body.matches);
  });

  test("execute pages through files", async () => {
    const page = async (fields) => {
      const { body } = await daemon.post("execute", { query: names, paths: ["src/"], ...fields });
      return [body.matches.map(({ file, captures }) => `${file} ${captures.name.text}`), body.nextOffset];
    };
    expect(await page({ limit: 2 })).toEqual([["src/a.py one", "src/a.py two"], 2]);
    expect(await page({ limit: 2, offset: 2 })).toEqual([["src/b.py three", "src/c.c four"], undefined]);
    expect(await page({ language: "c" })).toEqual([["src/c.c four"], undefined]);
  });

  test("parse-schema reads a language, or a posted node-types.json in each form", async () => {
    const fieldsOf = ({ body }) =>
      body.nodeTypes.find(({ type }) => type === "pair").fields.map(({ name, required }) => [name, required]);
    const text = readFileSync(fromRoot("node_modules/tree-sitter-json/src/node-types.json"), "utf8");
    for (const body of [{ language: "json" }, { nodeTypes: text }, { nodeTypes: JSON.parse(text) }, JSON.parse(text)]) {
      expect(fieldsOf(await daemon.post("parse-schema", body))).toEqual([
        ["key", true],
        ["value", true],
      ]);
    }
  });

  test("the OpenAPI document is valid, and describes what each operation takes and gives", async () => {
    const document = await (
      await fetch(`${daemon.addresses.REST}/api/openapi.json`, { headers: daemon.authorization })
    ).json();
    expect(await new Validator().validate(structuredClone(document))).toEqual({ valid: true });
    const file = "src/a.py";
    const asked = { language: "python", query: names };
    const requests = {
      parse: { file },
      query: { file, query: names },
      tree: { file },
      check: { file },
      scan: { paths: ["src"] },
      validate: asked,
      languages: {},
      execute: { ...asked, paths: ["src"] },
      "infer-schema": asked,
      "parse-schema": { language: "python" },
      symbols: { name: "t" },
      documents: {},
      workspaces: {},
    };
    for (const [name, fields] of Object.entries(requests)) {
      const { requestBody, responses } = document.paths[`/api/${name}`].post;
      conforms(requestBody.content["application/json"].schema, fields);
      conforms(responses[200].content["application/json"].schema, (await daemon.post(name, fields)).body);
    }
  });

  test.each([
    ["parse", { file: "none.c" }, 404, { type: "ParseError", code: "FileNotFound", file: "none.c" }],
    ["parse", { file: "notes.unknown" }, 400, { code: "UnsupportedLanguage" }],
    ["parse", {}, 400, { message: "Missing required parameter: file" }],
    ["parse", [], 400, { type: "ProtocolError", code: "InvalidRequest" }],
    ["query", { file: "src/a.py", query: "(" }, 400, { type: "QueryError", code: "InvalidQuery", line: 1 }],
    ["execute", { language: "c", query: "(nope)", paths: ["src"] }, 400, { code: "InvalidQuery" }],
    ["execute", { language: "c", query: names }, 400, { message: "Missing required parameter: source or paths" }],
    ["parse-schema", { nodeTypes: [1] }, 400, { code: "InvalidRequest" }],
    ["symbols", { name: "a", limit: 0 }, 400, { code: "InvalidRequest" }],
    ["symbol", {}, 404, { type: "UnknownCommand", hint: "Did you mean symbols?" }],
    ["open-workspace", { root: "." }, 404, { type: "UnknownCommand" }],
    ["health", {}, 405, { code: "InvalidRequest" }],
  ])("%s with %j gives %d", async (name, fields, status, error) => {
    expect(await daemon.post(name, fields)).toMatchObject({ status, body: { status: "error", error } });
  });

  test("an offer of HTTP/2 is passed over", async () => {
    const headers = {
      Connection: "Upgrade, HTTP2-Settings",
      Upgrade: "h2c",
      "HTTP2-Settings": "",
      ...daemon.authorization,
    };
    const options = { method: "POST", headers, body: '{"file":"src/c.c"}' };
    expect((await rawRequest(`${daemon.addresses.REST}/api/parse`, options)).status).toBe(200);
  });

  test.each([
    ["unfinished", '{"language":', 400, "InvalidJson"],
    ["deep", "[".repeat(200_000) + "]".repeat(200_000), 400, "InvalidJson"],
    ["huge", "x".repeat(30_000_000), 413, "MessageTooLarge"],
  ])(
    "a body that is %s is refused, and the next request on the connection works",
    async (_kind, body, status, code) => {
      const response = await fetch(`${daemon.addresses.REST}/api/parse-schema`, {
        method: "POST",
        body,
        headers: daemon.authorization,
      });
      expect([response.status, (await response.json()).error.code]).toEqual([status, code]);
      expect((await daemon.post("parse", { File: "src/c.c" })).body.segmentCount).toBe(1);
    },
  );
});

test("on stdio, captures whose names differ only in case are not both keys", async () => {
  const server = startServer();
  const request = { language: "python", query: "(call function: (_) @f arguments: (_) @F) @__proto__" };
  const { result } = await server.ask({ command: "execute", source: "g()", ...request });
  expect(Object.keys(result.matches[0].captures)).toEqual(["__proto__", "f"]);
  expect(result.matches[0].shadowed).toMatchObject([{ name: "F", text: "()" }]);
  expect((await server.ask({ command: "infer-schema", ...request })).result.type).toBe("array");
  expect((await server.ask({ command: "parse-schema", language: "py" })).result.language).toBe("python");
  await server.finish();
});
