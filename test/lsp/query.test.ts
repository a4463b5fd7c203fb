import { afterAll, describe, expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { folderWith } from "../support/folder.ts";
import { range, stdioClient, uriOf } from "./client.ts";

const root = folderWith({ "sample.py": "def a(): pass\ndef b(): pass\nclass C: pass\n", "sample.c": "int x;\n" });
const client = stdioClient();
await client.initialize({ rootUri: uriOf(root) });
afterAll(() => client.stop());

let count = 0;
const newUri = (language = "python") => uriOf(root, "queries", language, `${++count}.scm`);
const messages = (diagnostics) => diagnostics.map(({ message }) => message);

/** Opens a one-line query, and asks at its `|`. */
async function askAt(method, marked, language) {
  const uri = newUri(language);
  await client.open(uri, marked.replace("|", ""), "query");
  return client.at(method, uri, 0, marked.indexOf("|"));
}
const labels = async (...where) => (await askAt("completion", ...where)).items.map(({ label }) => label);

describe("a query's language", () => {
  const query = "(function_item) @f";

  test("comes from the header, then the folder, then the setting", async () => {
    expect(await client.open(newUri("rust"), query)).toEqual([]);
    expect(await client.open(newUri("c_sharp"), "(using_directive) @u", "scheme")).toEqual([]);
    expect(await client.open(newUri("python"), `; A note\n;; language: Rust\n${query}`)).toEqual([]);
    expect(await client.open("inmemory://model/1", `; language: rust\n${query}`, "plaintext")).toEqual([]);

    const loose = uriOf(root, "loose.scm");
    expect(await client.open(loose, query)).toMatchObject([{ severity: 3, code: "UnsupportedLanguage" }]);
    const set = (queryLanguage) => () =>
      client.notify("workspace/didChangeConfiguration", { settings: { loraxd: { queryLanguage } } });
    expect(await client.diagnosticsAfter(loose, set("c"))).toMatchObject([{ code: "InvalidQuery" }]);
    expect(await client.diagnosticsAfter(loose, set("rust"))).toEqual([]);
    await set("rusty")();
    expect((await client.until(() => client.shown[0])).message).toContain("Did you mean rust?");
    await client.diagnosticsAfter(loose, set(null));
  });

  test("the setting is asked of an editor that does not send it", async () => {
    const asked = stdioClient();
    let queryLanguage = "c";
    asked.answer("workspace/configuration", ({ items }) =>
      items.map(({ section }) => ({ loraxd: { queryLanguage } })[section]),
    );
    await asked.initialize({ capabilities: { workspace: { configuration: true } } });
    const loose = uriOf(root, "loose.scm");
    await asked.open(loose, query);
    // The document is also checked again before the editor has answered.
    const shown = (codes) =>
      asked.until(() => `${asked.published.at(-1).diagnostics.map(({ code }) => code)}` === codes);
    await asked.notify("initialized", {});
    await shown("InvalidQuery");
    queryLanguage = "rust";
    await asked.notify("workspace/didChangeConfiguration", { settings: null });
    await shown("");
    expect(asked.published.at(-1)).toMatchObject({ uri: loose, diagnostics: [] });
    expect(await asked.stop()).toBe(0);
  });

  test("a mistyped one is an error, and the syntax is still checked", async () => {
    expect(await client.open(newUri(), "; language: pyton\n(a")).toMatchObject([
      { range: range(0, 12, 0, 17), message: "Unsupported language: pyton. Did you mean python?" },
      { range: range(1, 0, 1, 1), message: 'This "(" is not closed. Add the missing ")".' },
    ]);
  });
});

describe("diagnostics", () => {
  test.each([
    ["(function_defintion) @f", "(function_definition) @f"],
    ["(function_definition nme: (_))", "(function_definition name: (_))"],
    ['(function_definition "deff")', '(function_definition "def")'],
    ['((identifier) @id (#eqq? @id "😀"))', '((identifier) @id (#eq? @id "😀"))'],
    ['((identifier) @id (#eq? @idd "x"))', '((identifier) @id (#eq? @id "x"))'],
  ])("suggest, and a quick fix mends %s", async (wrong, right) => {
    const uri = newUri();
    const [diagnostic] = await client.open(uri, wrong);
    expect(diagnostic.message).toMatch(/[^.]\. Did you mean \S+\?$/);
    const [fix] = await client.about("textDocument/codeAction", uri, { range: diagnostic.range });
    const [{ range, newText }] = fix.edit.changes[uri];
    expect(wrong.slice(0, range.start.character) + newText + wrong.slice(range.end.character)).toBe(right);
    expect(await client.edit(uri, { range, text: newText })).toEqual([]);
  });

  test("give the portable spelling of a name that only loraxd finds", async () => {
    const diagnostics = await client.open(newUri("c"), "(function_definition name: (identifier) @n)");
    expect(diagnostics).toMatchObject([{ severity: 3, code: "QueryRewritten", range: range(0, 21, 0, 42) }]);
  });
});

describe("completion", () => {
  test("offers the node types that are possible at the place", async () => {
    expect(await labels("(fun|")).toContain("function_definition");
    const wildcards = ["_", "ERROR", "MISSING"];
    expect(await labels("(function_definition name: (|))")).toEqual(["identifier", ...wildcards]);
    expect(await labels("(function_definition body: [(block) (b|")).toEqual(["block", ...wildcards]);
    const children = await labels("(decorated_definition (decorator) (|))");
    expect(children).toEqual(expect.arrayContaining(["class_definition", "decorator", "comment", "#eq?"]));
    expect(children).not.toContain("identifier");
    expect(await labels("(assignment right: (|")).toEqual(expect.arrayContaining(["expression", "call", "lambda"]));
    expect(await labels("(pattern/|")).toContain("tuple_pattern");
    expect(await labels("(pattern/|")).not.toContain("call");
  });

  test("offers the node's fields, also negated, and not those of a closed child", async () => {
    const fields = ["body", "name", "superclasses", "type_parameters"];
    expect((await labels("(class_definition name: (identifier) @n |)")).slice(0, 5)).toEqual([
      ...fields,
      "argument_list",
    ]);
    expect(await labels("(module (class_definition body: (block (call)) !|")).toEqual(fields);
    expect(await labels("(function_definition |", "c")).toContain("name");
  });

  test("offers a field's tokens", async () => {
    expect(await labels('(boolean_operator operator: "|")')).toEqual(['"and"', '"or"']);
    expect(await labels("(boolean_operator operator: |)")).toEqual(['"and"', '"or"']);
  });

  test("offers a predicate its own pattern's captures, and elsewhere all", async () => {
    const query = "(call) @other ((attribute object: (_) @a) @b";
    expect(await labels(`${query} (#eq? @|))`)).toEqual(["@b", "@a"]);
    expect(await labels(`${query}) (string) @o|`)).toEqual(["@other", "@b", "@a"]);
    expect(await labels(`${query} (#|`)).toEqual(expect.arrayContaining(["#eq?", "#not-match?", "#set!"]));
    expect(await labels(`${query} (#has-parent? @a cl|`)).toContain("class_definition");
    expect(await labels(`${query} (#eq? @a "(|"))`)).toEqual([]);
  });

  test("offers languages in the header, and nothing in another comment", async () => {
    expect(await labels("; language: py|")).toContain("python");
    expect(await labels("(call) ; (|")).toEqual([]);
  });

  test("replaces what was typed", async () => {
    const edit = async (marked, label) =>
      (await askAt("completion", marked)).items.find((item) => item.label === label).textEdit;
    expect(await edit("(call fun|)", "function")).toEqual({ range: range(0, 6, 0, 9), newText: "function: " });
    expect(await edit("(call function: id|)", "identifier")).toEqual({
      range: range(0, 16, 0, 18),
      newText: "(identifier)",
    });
    expect(await edit("((call) @c (#e|))", "#eq?")).toEqual({ range: range(0, 12, 0, 14), newText: "#eq?" });
    expect(await edit('(lambda "l|")', '"lambda"')).toEqual({ range: range(0, 8, 0, 11), newText: '"lambda"' });
  });
});

test("hover shows a node type's fields, a field's types, and a predicate's meaning", async () => {
  const hover = async (marked) => (await askAt("hover", marked))?.contents.value;
  expect(await hover("(while_st|atement)")).toBe(
    "```query\n(while_statement\n  alternative: (else_clause)?\n  body: (block)\n  condition: (expression))\n```",
  );
  expect(await hover("(while_statement bo|dy: (_))")).toBe("```query\n(while_statement\n  body: (block))\n```");
  expect(await hover("(|pattern)")).toContain("(tuple_pattern)");
  expect(await hover('((call) @c (#not-ma|tch? @c "x"))')).toContain("regular expression");
  expect(await hover("(no_su|ch)")).toBeUndefined();
});

test("lorax/inferOutputSchema describes the overlay's matches", async () => {
  const uri = newUri();
  await client.open(uri, "(function_definition name: (_) @name return_type: (_)? @type)");
  const { language, schema } = await client.about("lorax/inferOutputSchema", uri);
  expect(language).toBe("python");
  expect(schema.items.properties.captures).toMatchObject({
    properties: { name: { "x-nodeTypes": ["identifier"] } },
    required: ["name"],
  });
  await client.edit(uri, { text: "(nope)" });
  const invalid = { code: -32803, data: { code: "InvalidQuery", line: 1 } };
  await expect(client.about("lorax/inferOutputSchema", uri)).rejects.toMatchObject(invalid);
  await expect(client.about("lorax/inferOutputSchema", uriOf(root, "sample.py"))).rejects.toMatchObject({
    code: -32602,
  });
});

describe("lorax/setMode", () => {
  const query = '(function_definition) @f\n((identifier) @id (#eq? @id "C"))\n';
  const setMode = (uri, mode, sample) => client.about("lorax/setMode", uri, { mode, sample });
  const last = (uri) => messages(client.published.findLast((one) => one.uri === uri).diagnostics);

  test("runtime shows each pattern's count, following the query and the sample; design shows none", async () => {
    const [uri, sample] = [newUri(), uriOf(root, "sample.py")];
    await client.open(uri, query);
    expect(await setMode(uri, "runtime", sample)).toEqual({
      mode: "runtime",
      sample,
      patterns: [
        { pattern: 0, range: range(0, 0, 0, 24), matches: 2 },
        { pattern: 1, range: range(1, 0, 1, 33), matches: 1 },
      ],
    });
    expect(last(uri)).toEqual(["2 matches in sample.py", "1 match in sample.py"]);
    expect(messages(await client.edit(uri, { text: "(call) @c" }))).toEqual(["0 matches in sample.py"]);
    const after = async (action) => messages(await client.diagnosticsAfter(uri, action));
    expect(await after(() => client.open(sample, "f()"))).toEqual(["1 match in sample.py"]);
    expect(await after(() => client.edit(sample, { text: "f(g())" }))).toEqual(["2 matches in sample.py"]);
    expect(await after(() => client.close(sample))).toEqual(["0 matches in sample.py"]);
    expect(await setMode(uri, "design")).toEqual({ mode: "design" });
    expect(last(uri)).toEqual([]);
  });

  test("the counts follow a sample that changes on disk", async () => {
    const [uri, folder] = [newUri(), folderWith({ "disk.py": "f()" })];
    await client.open(uri, "(call) @c");
    await setMode(uri, "runtime", uriOf(folder, "disk.py"));
    writeFileSync(`${folder}/disk.py`, "f(g())");
    await client.until(() => last(uri)[0] === "2 matches in disk.py");
    expect(last(uri)).toEqual(["2 matches in disk.py"]);
  });

  test("a sample may be any open document, and gives its language to a query without one", async () => {
    await client.open("inmemory://model/source", "def f(): pass", "python");
    await client.open("inmemory://model/query", query, "query");
    await setMode("inmemory://model/query", "runtime", "inmemory://model/source");
    expect(last("inmemory://model/query")).toEqual(["1 match in source", "0 matches in source"]);
    await client.diagnosticsAfter("inmemory://model/query", () => client.close("inmemory://model/source"));
    expect(last("inmemory://model/query")[0]).toContain("Not an open document");
  });

  test("says what is wrong with a mode or a sample", async () => {
    const uri = newUri();
    await client.open(uri, query);
    await expect(setMode(uri, "fast")).rejects.toMatchObject({ code: -32602 });
    await expect(setMode(uri, "runtime")).rejects.toThrow("sample");
    await expect(setMode(uri, "runtime", uriOf(root, "absent.py"))).rejects.toThrow("File not found");
    await expect(setMode(newUri(), "design")).rejects.toThrow("Not an open query");
    await setMode(uri, "runtime", uriOf(root, "sample.c"));
    expect(last(uri)).toEqual(["Not run on the sample. The query is for python, but sample.c is c"]);
  });
});
