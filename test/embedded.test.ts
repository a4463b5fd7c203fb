// Code inside pages, components and notebooks.
import { afterAll, describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith } from "./support/folder.ts";
import { startServer } from "./support/server.ts";

const server = startServer();
afterAll(() => server.finish());

async function ask(command, fields) {
  const { result, error } = await server.ask({ command, ...fields });
  if (error) throw new Error(JSON.stringify(error));
  return result;
}

/** As Jupyter saves it. A cell is its code, or its fields. */
function notebook(cells, language = "python") {
  const full = cells.map((cell) => {
    const { source, ...rest } = typeof cell === "string" ? { source: cell } : cell;
    return { cell_type: "code", metadata: {}, outputs: [], ...rest, source: source.split(/(?<=\n)/) };
  });
  return `${JSON.stringify({ cells: full, metadata: { kernelspec: { language } }, nbformat: 4 }, null, 1)}\n`;
}

const files = {
  "lib.js": "export function greet(name) {}\n",
  "lib.py": "def greet(name): pass\n",
  "page.html": '<p onclick="greet(1)">greet(2)</p>\n<script>\ngreet("page");\n</script>\n<style>p { top: 0 }</style>\n',
  "Card.vue":
    '<template>\n  <p :title="greet(1)" v-for="greet in xs">{{ greet(2) }}</p><b @click="greet(3)" />\n</template>\n' +
    '<script setup lang="ts">\nimport { greet } from "./lib.js";\ndefineExpose({ greet });\n</script>\n',
  "Card.svelte": '<script>import { greet } from "./lib.js";</script>\n{#if greet(1)}<a b="{greet(2)}">x</a>{/if}\n',
  "Card.astro": '---\nimport { greet } from "./lib.js";\n---\n{xs.map((x) => <li>It\'s {greet(x)}</li>)}\n',
  "book.ipynb": notebook([
    { cell_type: "markdown", source: "greet(0)" },
    "%pip install x\nfrom lib import greet",
    {
      source: 'class A:\n    def f(self):\n        """Says "é"."""\n        greet("a\\n",\n              2)',
      outputs: ["greet(9)"],
    },
  ]),
};
const folder = folderWith(files);
const named = (file) => file.slice(folder.length + 1);
const brief = ({ file, line, cell }) => `${named(file)}:${line}${cell ? ` cell ${cell}` : ""}`;

describe("queries", () => {
  const query = '(call_expression function: (identifier) @f (#eq? @f "greet"))';
  const scan = async (fields) =>
    (await ask("scan", { paths: [folder], query, ...fields })).files.flatMap(({ file, queryResults }) =>
      queryResults.map(({ startIndex, endIndex, startPosition }) => {
        expect(files[named(file)].slice(startIndex, endIndex)).toBe("greet");
        return `${named(file)}:${startPosition.row + 1}`;
      }),
    );

  test("one for JavaScript looks into scripts and templates", async () => {
    const typed = ["Card.astro:4", "Card.vue:2", "Card.vue:2", "Card.vue:2"];
    const plain = ["Card.svelte:2", "Card.svelte:2", "page.html:1", "page.html:3"];
    expect(await scan({})).toEqual([...typed, ...plain].sort());
    expect(await scan({ language: "javascript" })).toEqual(plain);
    expect(await scan({ language: "typescript" })).toEqual(typed);
    for (const language of [undefined, "html", "javascript"])
      expect((await ask("query", { file: join(folder, "page.html"), query, language })).captureCount).toBe(2);
    expect((await ask("query", { source: "<p>none</p>", language: "html", query })).captureCount).toBe(0);
  });

  test("what joins the pieces is never found, and a query for the page keeps out of its styles", async () => {
    const texts = async (file, query) =>
      (await ask("query", { file: join(folder, file), query })).queryResults.map(({ text }) => text);
    expect(await texts("Card.vue", "[(arrow_function) (parenthesized_expression) (statement_block)] @x")).toEqual([]);
    expect(await texts("Card.astro", "(array) @x")).toEqual([]);
    expect(await texts("page.html", "(tag_name) @x")).toEqual(["p", "p", "script", "script", "style", "style"]);
    expect(await texts("page.html", "(property_name) @x")).toEqual(["top"]);
  });

  test("a mistake gets the advice of the nearest language", async () => {
    const { error } = await server.ask({
      command: "query",
      file: join(folder, "Card.vue"),
      query: "(call_expresion) @x",
    });
    expect(error.suggestions).toContain("call_expression");
    expect((await ask("validate", { language: "vue", query })).valid).toBe(true);
  });

  test("a notebook's captures have the code as text, and the file's places", async () => {
    const query = '(call (argument_list (string) @s (#eq? @s "\\"a\\\\n\\""))) @call';
    const [{ queryResults }] = (await ask("scan", { paths: [folder], query, language: "python" })).files;
    const [call] = queryResults;
    expect(call).toMatchObject({ text: 'greet("a\\n",\n              2)', cell: 3, within: "A.f" });
    expect(files["book.ipynb"].slice(call.startIndex, call.endIndex)).toBe(
      'greet(\\"a\\\\n\\",\\n",\n    "              2)',
    );
  });
});

test("a notebook's segments have their cell, their code and their detail", async () => {
  const { segments, warnings } = await ask("parse", { file: join(folder, "book.ipynb"), context: { detail: true } });
  expect(warnings).toBeUndefined();
  expect(segments[1]).toMatchObject({
    qualifiedName: "A.f",
    cell: 3,
    doc: 'Says "é".',
    content: '    def f(self):\n        """Says "é"."""\n        greet("a\\n",\n              2)',
  });
  expect(files["book.ipynb"].split("\n")[segments[1].startLine - 1]).toContain("def f(self)");
});

test("references follow imports into templates and cells, and pass over a template's own names", async () => {
  const callers = async (file) =>
    (await ask("references", { paths: [folder], name: "greet", file: join(folder, file) })).references
      .filter(({ kind, certainty }) => kind === "call" && certainty === "resolved")
      .map(brief);
  expect(await callers("lib.js")).toEqual(["Card.astro:4", "Card.svelte:2", "Card.svelte:2", "Card.vue:2"]);
  const line = files["book.ipynb"].split("\n").findIndex((text) => text.includes('greet(\\"a')) + 1;
  expect(await callers("lib.py")).toEqual([`book.ipynb:${line} cell 3`]);
  const { calls } = await ask("calls", { paths: [folder], name: "greet", language: "python" });
  expect(calls.map(brief)).toEqual([`book.ipynb:${line} cell 3`]);
  expect((await ask("calls", { paths: [folder], language: "r" })).calls).toEqual([]);
  const imports = async (language) => (await ask("dependencies", { paths: [folder], language })).imports;
  expect(await imports("python")).toMatchObject([{ module: "lib", cell: 2, resolved: join(folder, "lib.py") }]);
  expect(await imports("r")).toEqual([]);
});

describe("writing", () => {
  const after = async (given, command, fields) => {
    const cwd = folderWith(given);
    const result = await ask(command, { paths: [cwd], write: true, ...fields });
    const texts = Object.keys(given).map((file) => [file, readFileSync(join(cwd, file), "utf8")]);
    return { ...result, ...Object.fromEntries(texts) };
  };

  test("a rewrite changes the matches, and no other byte", async () => {
    const result = await after(files, "search", { pattern: "greet($A)", rewrite: "hail($A)" });
    for (const file of ["Card.vue", "Card.svelte", "Card.astro"])
      expect(result[file]).toBe(files[file].replaceAll("greet(", "hail("));
    expect(result["page.html"]).toBe(files["page.html"].replace(/(?<!>)greet\(/g, "hail("));
  });

  test("a notebook stays as Jupyter would save it, with its magics", async () => {
    const given = { "a.ipynb": notebook(['if old:\n    !ls "x"\n    f("é\\t")\ng()']) };
    const result = await after(given, "search", {
      pattern: "if old:\n    $$$BODY",
      rewrite: 'if new("\\\\"):\n    $$$BODY',
    });
    expect(result["a.ipynb"]).toBe(notebook(['if new("\\\\"):\n    !ls "x"\n    f("é\\t")\ng()']));
  });

  test("Astro's markup survives in a metavariable", async () => {
    const result = await after(files, "search", { pattern: "xs.map($F)", rewrite: "xs.flatMap($F)" });
    expect(result["Card.astro"]).toBe(files["Card.astro"].replace(".map", ".flatMap"));
  });

  test.each([
    ["a.vue", '<template><p :a="f(1)" /></template>', 'g("x")'],
    ["a.html", "<script>f(1)</script>", "g("],
    ["a.ipynb", notebook(["f(1)"]), "g("],
  ])("%s is left alone if it would break", async (file, text, rewrite) => {
    const result = await after({ [file]: text }, "search", { pattern: "f(1)", rewrite });
    expect(result[file]).toBe(text);
    expect(result.errors[0].message).toContain("syntax error");
  });

  test("a rename reaches templates, and keeps the key of a short property", async () => {
    const { "page.html": _, ...given } = files;
    const result = await after({ ...given, "Card.vue": files["Card.vue"] }, "rename", {
      name: "greet",
      to: "hail",
      language: "javascript",
      exclude: ["*.ipynb"],
    });
    expect(result["Card.svelte"]).toBe(files["Card.svelte"].replaceAll("greet", "hail"));
    expect(result["Card.vue"]).toBe(
      files["Card.vue"]
        .replace("greet(3)", "hail(3)")
        .replace("{ greet } from", "{ hail } from")
        .replace("({ greet })", "({ greet: hail })"),
    );
  });
});

test("a rule runs on the code of its language", async () => {
  const rules = folderWith({
    "js.yml": "id: js\nlanguage: javascript\nseverity: error\nmessage: m\nrule: { pattern: greet(1) }\n",
    "css.yml": "id: css\nlanguage: css\nseverity: hint\nmessage: m\nrule: { kind: declaration }\n",
  });
  const { findings } = await ask("lint", { paths: [folder], rules });
  expect(findings.map((each) => `${brief(each)} ${each.severity}`)).toEqual([
    "Card.svelte:2 error",
    "page.html:1 error",
    "page.html:5 hint",
  ]);
});

describe("check", () => {
  const check = (file, source) => ask("check", { file, source });

  test.each([
    [
      "a.vue",
      '<template><a #b="{ c = 1 }" v-if="a &lt;= b &amp;&amp; c" :d @e="f = $event" v-for="n of 3" /></template>',
    ],
    [
      "a.svelte",
      "{#await p then { a }}<p>{a}{:catch e}{/await}<a {...b} class:w-1/2={c} {@attach d} />{#each e, i}{/each}",
    ],
    ["a.astro", "{a && <><br><b/></>}{c ? <i/><j/> : <!-- x --> <k is:raw>{</k>}<l m=`n` />"],
    [
      "a.vue",
      "<template><MyCard><textarea><b>{{ a }}</textarea></mycard></template><style>a { @apply w-1.5; }</style>",
    ],
    ["a.astro", "{function* () { // } <a>\n<b/>\nyield <c/> }}"],
    ["a.svelte", "<main><div>a</main>"],
    ["a.html", "<script>if (a) b()</script><script>(c)</script><a onclick='return false'>x</a>"],
    [
      "a.ipynb",
      notebook([
        "a = (1\n  % 2\n  != 3)\n'''\n%x\n'''",
        "if a:\n  %cd /\nb, c = !x \\\n y",
        "f??",
        "pip install a",
        "%time for a in b: c",
      ]),
    ],
    [
      "a.ipynb",
      notebook(
        ['#r "nuget: A"\nvar a = 1; // b;\na + 1', "class B {}\nnew { C = 1 }", "#!pwsh\nGet-Item -Path $a"],
        "C#",
      ),
    ],
    ["a.ipynb", notebook(["?sum", "] add A", "f(x) = 2x"], "julia")],
  ])("passes valid %s %#", async (file, source) => {
    expect(await check(file, source)).toEqual({ file, language: expect.any(String), valid: true, diagnostics: [] });
  });

  test.each([
    ["a.vue", "<template>\n<div>\n</template>", 2],
    ["a.vue", "<template>{{ a }}\n{{ b + }}\n{{ c }}</template>", 2],
    ["a.svelte", "<p>\n</b></p>", 2],
    ["a.svelte", "<p></p>\n<!-- a", 2],
    ["a.svelte", "<script>\nlet = = 1\n</script>", 2],
    ["a.astro", "---\nconst a = 1;\nf(a b)\n---\n", 3],
    ["a.html", "<script>a()</script>\n<script>b(</script>\n<script>c()</script>", 2],
  ])("finds the error in %s %#", async (file, source, line) => {
    expect([...new Set((await check(file, source)).diagnostics.map((each) => each.line))]).toEqual([line]);
  });

  test("a broken cell, or a broken template, costs no other definition", async () => {
    const source = notebook(["def a(): pass", 'b = ("""', "def c(): pass"]);
    expect((await check("a.ipynb", source)).diagnostics.map(({ cell }) => cell)).toContain(2);
    const names = async (file, source) => (await ask("parse", { file, source })).segments.map(({ name }) => name);
    expect(await names("a.ipynb", source)).toEqual(expect.arrayContaining(["a", "c"]));
    expect(await names("a.vue", "<template><div></b></template><script>function f() {}</script>")).toContain("f");
  });

  test.each([
    ["a.html", "<script>var a = {{ b|json }};</script>"],
    ["a.vue", '<template lang="pug">\np {{ f() }}\n</template>'],
    ["a.svelte", '<script lang="coffee">f 1</script>'],
    ["a.ipynb", notebook(["let f x = x"], "F#")],
    ["a.ipynb", notebook(["%%cython\ncdef int f(): pass"])],
  ])("code in %s that cannot be judged is a gap %#", async (file, source) => {
    expect(await check(file, source)).toMatchObject({ valid: true, warnings: [{ code: "Unparsed" }] });
    const paths = [folderWith({ [file]: source })];
    expect((await ask("calls", { paths })).unparsed).toHaveLength(1);
  });
});

test("a notebook's kernel decides its language, and how names compare", async () => {
  const paths = [
    folderWith({
      "a.ipynb": notebook(["function Get-A {}", "get-a"], "PowerShell"),
      "b.ipynb": notebook(["f <- function(x) x", "?f\nf(1)"], "R"),
      "c.ipynb": notebook(["%%bash\ng() { :; }", "%%html\n<p>h()"]),
    }),
  ];
  const { files, unparsed } = await ask("scan", { paths });
  expect([files.map(({ segments }) => segments.map(({ name }) => name)), unparsed]).toEqual([
    [["Get-A"], ["f"], ["g"]],
    [],
  ]);
  expect((await ask("references", { paths, name: "Get-A" })).references).toMatchObject([
    { name: "get-a", cell: 2, certainty: "resolved" },
  ]);
});

test("diff passes over a notebook's outputs, and sees its magics and a template's code", async () => {
  const changes = async (extension, before, after) => {
    const cwd = folderWith({ [`a.${extension}`]: before, [`b.${extension}`]: after });
    const [from, to] = ["a", "b"].map((name) => join(cwd, `${name}.${extension}`));
    return (await ask("diff", { from, to })).changes.map(({ change, name }) => `${change} ${name ?? ""}`.trim());
  };
  const source = "def f():\n    !ls a\n";
  expect(await changes("ipynb", notebook([source]), notebook([{ source: `# Note\n${source}`, outputs: [1] }]))).toEqual(
    [],
  );
  expect(await changes("ipynb", notebook([source]), notebook([source.replace("ls a", "ls b")]))).toEqual(["body f"]);
  expect(await changes("svelte", "<p>{f(1)}</p>", "<p>{ f( 1 ) }</p>")).toEqual([]);
  expect(await changes("svelte", "<p>{f(1)}</p>", "<p>{f(2)}</p>")).toHaveLength(1);
  expect(await changes("astro", "{a && <p>x</p>}", "{a && <p>y</p>}")).toHaveLength(1);
});

test("what only a template or the framework uses is referred to, and not unused", async () => {
  const paths = [
    folderWith({
      "a.vue": '<template><p @click="go()" /></template><script>export default { methods: { go() {} } }</script>',
      "b.svelte":
        "<script>const own = 1; function idle() { return $own.x }</script><A>{#snippet child()}{/snippet}</A>",
      "c.astro": "---\ninterface Props {}\n---\n",
    }),
  ];
  expect((await ask("unused", { paths })).unused.map(({ name }) => name)).toEqual(["idle"]);
  expect((await ask("references", { paths, name: "go" })).references).toMatchObject([
    { column: 22, certainty: "possible" },
  ]);
  expect((await ask("references", { paths, name: "own" })).references[0]).toMatchObject({
    column: 50,
    certainty: "resolved",
  });
});

test("a style sheet is read in the language that it names", async () => {
  const source = '<style lang="scss">@mixin m { a: b }</style><style lang="less">.l { a: b }</style>';
  expect((await ask("parse", { file: "a.vue", source })).segments.map(({ name }) => name)).toEqual([
    "style",
    "m",
    "style",
  ]);
});
