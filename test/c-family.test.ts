import { describe, expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { fromRoot } from "../scripts/build/root.ts";
import { outline } from "../src/core/facts/outline.ts";
import { shorten } from "../src/core/facts/shorten.ts";
import { diagnosticsOf } from "../src/core/syntax/diagnostics.ts";
import { parseSource } from "../src/core/syntax/parse.ts";
import { engine, outlineText } from "./support/engine.ts";
import { seeded } from "./support/random.ts";

function inspect(id, text, look) {
  const parsed = parseSource(engine.grammar(id), { text, file: `a.${id}` });
  try {
    return look(parsed);
  } finally {
    parsed.tree.delete();
  }
}

const errorsIn = (id, text) => inspect(id, text, diagnosticsOf).map(({ line, message }) => `${line}: ${message}`);
const callsIn = (id, text) =>
  inspect(id, text, ({ tree }) =>
    tree.rootNode.descendantsOfType("call_expression").map((call) => call.childForFieldName("function").text),
  );

// In these, NAME becomes a new name, and each placeholder in capitals one of its list.
const statements = [
  'total += weigh(items[0], \'}\', "{ /* \\" (");',
  "/* } typedef int hidden; */",
  "// { struct hidden {",
  "if (ready(1)) { go(); } else { stop(); }",
  "for (int i = 0; i < 3; i++) { int row[] = { 1, 2 }; }",
  "list_for_each(item, list) { visit(item); }",
  "if (more()) { next = va_arg(args, int *); }",
  "TRACE(item)\n    step();",
  "struct NAME { int x; } local;",
  "struct NAME // as in go()\n    { int x; };",
  "enum NAME { NAME, NAME };",
  "typedef int NAME;",
  "\n#define NAME(x) { (x)\n",
  "\n#ifdef FAST\n    quick();\n#endif\n",
  "\n#if FAST\n    if (quick()) {\n#else\n    if (careful()) {\n#endif\n    }",
  "\n#if 0\n    isn't code {\n#endif\n",
  "next = va_arg(args, const char *);",
];
const heads = [
  "int NAME(void)",
  "static const char *\nNAME(int a,\n    char **b)",
  "LIB_API unsigned long LIB_CALL NAME(int a /* ) */)",
  "LIB_API\nstruct item *NAME(struct item *from)",
  "static size_t NAME(int (*each)(void *))",
  "void (*NAME(int signal))(int)",
  "INLINE(int) NAME(int a)",
];
const items = [
  "HEAD {\n    STATEMENT\n    STATEMENT\n}",
  "HEAD\n{\n    STATEMENT\n}",
  "HEAD;",
  "HEAD NO_THROW;",
  "#define NAME 1 /* one */",
  "#define NAME ",
  "#define NAME(a, b) \\\n    do { a; /* } */ } while (b)",
  "#ifdef WIDE\nHEAD {\n#else\nHEAD {\n#endif\n    STATEMENT\n}",
  "#if 0\nHEAD { go(); }\n#define NAME\n#else\nHEAD;\n#endif",
  "static const int NAME[] = {\n#define NAME 1\n    1, 2 };",
  "typedef struct NAME { int a; union NAME { int b; } u; } NAME;",
  "struct ALIGNED(8) NAME { int a; };",
  "DECLARE_LIST(item)\n",
  "/* int hidden(void) { */",
];
const itemsOfCpp = [
  "namespace NAME {\nHEAD {\n    STATEMENT\n}\n}",
  "class LIB_API NAME : public Base {\npublic:\n    HEAD const override {\n    STATEMENT\n}\n    HEAD;\n};",
  "template <typename T>\nT NAME(T value) { auto f = [](int x) { struct NAME {}; }; }",
  'int Table::NAME() { return R"x(} ")x"[1\'0]; }',
  "void NAME() { using NAME = int; }",
];

function program(random, id) {
  const lists = { HEAD: heads, STATEMENT: statements };
  const choices = id === "cpp" ? [...items, ...itemsOfCpp] : items;
  let names = 0;
  return `${Array.from({ length: 6 }, () => random.pick(choices)).join("\n")}\n`
    .replace(/HEAD|STATEMENT/g, (kind) => random.pick(lists[kind]))
    .replace(/NAME/g, () => `name${names++}`);
}

describe.each(["c", "cpp"])("%s", (id) => {
  test("random programs are valid, and have the same segments with and without skimming", () => {
    const random = seeded(11);
    for (let round = 0; round < 150; round++) {
      const text = program(random, id);
      expect(errorsIn(id, text), text).toEqual([]);
      const { prepared, cuts } = engine.grammar(id).hooks.abridge(text);
      const tree = engine.grammar(id).parser.parse(shorten(prepared, cuts).text);
      expect(tree.rootNode.hasError, `needs a full parse:\n${text}`).toBe(false);
      tree.delete();
      expect(outlineText(`a.${id}`, text), text).toEqual(outlineText(`a.${id}`, text, { skim: false }));
    }
  }, 60_000);

  test("on damaged programs, no rewrite moves an offset and the cuts are in order", () => {
    const random = seeded(12);
    const { prepare, abridge } = engine.grammar(id).hooks;
    const noise = [..."\"'{}()[]<>,;:#\\\n*", "/*", "//", "::", "\n#if 0\n", "\n#else\n", "\n#define ", " M(", "😀"];
    for (let round = 0; round < 2000; round++) {
      let text = program(random, id);
      for (let edit = 0; edit < 3; edit++) {
        const at = random.below(text.length);
        text = text.slice(0, at) + random.pick(noise) + text.slice(at + random.below(round % 2 ? 8 : text.length));
      }
      expect(prepare(text, "").length, text).toBe(text.length);
      const { prepared = text, cuts = [] } = abridge(text) ?? {};
      const bounds = [0, ...cuts.flatMap(({ start, end }) => [start, end]), text.length];
      expect(prepared.length, text).toBe(text.length);
      expect(bounds, text).toEqual(bounds.toSorted((a, b) => a - b));
    }
  }, 60_000);

  test("the valid samples have no errors", () => {
    const folder = fromRoot("grammars", id, "test");
    for (const name of readdirSync(folder).filter((name) => !/outline$|^half-typed/.test(name))) {
      expect(errorsIn(id, readFileSync(`${folder}/${name}`, "utf8")), name).toEqual([]);
    }
  });

  test.each([
    "int x\nint y;",
    "int count\nint f(void) { return 0; }",
    "int f(void)\nint g(void);",
    "int first second;",
    "statc int f(void) { return 0; }",
    "void f(void) { g(1)\n h(2); }",
    "void f(void) { int total_size\n g(); }",
    "void f(void) { do_call(1, 2)\n do_more(2); }",
    "void f(void) { report_error(x)\n int y; }",
    "void f(void) { int call_count\n g(); }",
    "void f(void) { g(1,, 2); }",
    "void f(void) { g(1 2); }",
    "void f(void) { x = (1 + ; }",
    "void f(void) { if (x) {\n}",
    "struct s { int a\n int b; };",
    "#if A\nint x;\n",
  ])("%j stays an error", (text) => {
    expect(errorsIn(id, text)).not.toEqual([]);
  });

  test("calls stay visible beside macros and in rival branches", () => {
    const text = `API void f(void) {
      for_each_item(item, first()) { LOCK(item)
        use(va_arg(args, char *));
      }
    #if FAST
      if (quick()) {
    #else
      if (careful()) {
    #endif
      }
    }`;
    expect(callsIn(id, text)).toEqual(["for_each_item", "first", "LOCK", "use", "va_arg", "quick", "careful"]);
  });

  test("plain code is parsed as it is", () => {
    const more =
      id === "c" ? "char *f(void) __attribute__((pure));" : "void f(std::function<Status(const Key &, int)> g);";
    const text = readFileSync(fromRoot("grammars", id, "test", `basics.${id}`), "utf8") + more;
    expect(inspect(id, text, ({ repaired }) => repaired)).toBe(text);
  });
});

test.each([
  ["c", "int f(void) { auto c = 1; return c; }"],
  ["c", "static const auto a = 1; void f(void) { for (auto i = 0; ; ) { auto int b; auto T c = 1; } }"],
  ["c", "struct [[deprecated]] s { int a; };"],
  ["cpp", "struct A { int x : 3 = 1, y : 3 {1}, z : N + 1 = 2, : 2; };"],
  ["cpp", "struct A { void f(this A& s) {} template <class S> auto g(this S&& s, int a); };"],
  ["cpp", "struct A { operator int() const = delete; };"],
  ["cpp", "void f() { if consteval {} if !consteval { a(); } else { b(); } if not consteval {} }"],
  ["cpp", "auto f = []<class T>(T t) static {}, g = []() constexpr static noexcept -> int { return 1; };"],
  ["cpp", "auto f = [a] mutable {}, g = [] -> int { return 1; }, h = [] [[nodiscard]] () { return 1; };"],
])("%s: %j is valid as it is written", (id, text) => {
  expect(errorsIn(id, text)).toEqual([]);
  expect(inspect(id, text, ({ repaired }) => repaired)).toBe(text);
});

test.each([
  ["c", "void f(void) { auto = 1; }"],
  ["c", "void f(void) { static c = 1; }"],
  ["cpp", "struct A { int x : = 1; };"],
  ["cpp", "void f() { if consteval return; }"],
  ["cpp", "auto f = []() static;"],
])("%s: %j is an error", (id, text) => expect(errorsIn(id, text)).not.toEqual([]));

test.each(["c", "cpp"])("%s: a macro ends before its comment, skimmed or not", (id) => {
  const text = '#define A "//" // b\n';
  for (const skim of [true, false])
    expect(outline(engine, engine.grammar(id), { text, file: "" }, { skim }).definitions).toMatchObject([{ end: 14 }]);
});
