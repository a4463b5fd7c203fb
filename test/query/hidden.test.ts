// What a repair or a choice between `#if` branches takes out of the tree is searched all the same, or reported.
import { expect, test } from "bun:test";
import { languages } from "#languages";
import { seeded } from "../support/random.ts";
import { answer, answerIn, parse, samplesOf } from "./support.ts";

const callsIn = {
  c: "(call_expression function: (identifier) @f)",
  cpp: "(call_expression function: (identifier) @f)",
  csharp: "(invocation_expression function: (identifier) @f)",
  fortran: "(subroutine_call subroutine: (identifier) @f)",
};

test.each([
  ["cpp", "void t() { EXPECT_THROW(Box<int> box(strcpy(a, b)), Error); }", "EXPECT_THROW strcpy"],
  ["cpp", "void t() { EXPECT_THROW(int n = atoi(s), Error); }", "EXPECT_THROW atoi"],
  ["c", 'void t() { puts("a" STR(x) "b"); }', "puts STR"],
  ["c", "void t() {\n#if A\n  if (one(x)) {\n#else\n  if (two(x)) {\n#endif\n    three();\n  }\n}\n", "one two three"],
  ["c", "void t() {\n  f(1,\n#ifdef A\n    one(x)\n#else\n    two(x)\n#endif\n  );\n}\n", "f one two"],
  ["csharp", "class A { void t() {\n#if A\n  if (One(x)) {\n#else\n  if (Two(x)) {\n#endif\n  }\n} }\n", "One Two"],
  [
    "fortran",
    "subroutine t\n#if A\nif (a) then\ncall one(x)\n#else\nif (b) then\ncall two(x)\n#endif\nend if\nend\n",
    "one two",
  ],
])("%s: every call is found in %j", (language, text, expected) => {
  const { captures } = answer(language, text, callsIn[language]);
  expect(captures.map(({ text }) => text).join(" ")).toBe(expected);
  expect(new Set(captures.map(({ parent }) => parent))).toEqual(new Set(["t"]));
  for (const name of expected.split(" ")) {
    const query = `(${callsIn[language]} (#eq? @f "${name}"))`;
    expect(answer(language, text, query).captures).toMatchObject([
      { text: name, startIndex: text.indexOf(`${name}(`) },
    ]);
  }
});

test("a repair's filler is no identifier", () => {
  const text = "void t() { EXPECT_THROW(Box<int> box(strcpy(a, b)), Error); }";
  const { captures, warnings } = answer("cpp", text, "(identifier) @a");
  expect(captures.map(({ text }) => text).join(" ")).toBe("t EXPECT_THROW box strcpy a b Error");
  expect(warnings).toEqual([]);
});

test("a match that would lie partly in hidden code is reported, and only to a query that could have one", () => {
  const text = "void t() { EXPECT_THROW(int n = atoi(s), Error); }";
  const inTest =
    '((call_expression function: (identifier) @f) (#eq? @f "atoi") (#has-ancestor? @f function_definition))';
  expect(answer("cpp", text, inTest).warnings).toMatchObject([{ code: "Unparsed", ranges: [{ startLine: 1 }] }]);
  expect(answer("cpp", text, inTest.replace("atoi", "free")).warnings).toEqual([]);
});

test("a syntax error is reported only if the text has the query's literals, as in a scan", () => {
  const text = "def a(x):\n    if eval(x\n    return 1\n";
  const callsOf = (name) => `((call function: (identifier) @f) (#eq? @f "${name}"))`;
  expect(answer("python", text, callsOf("eval")).warnings).toMatchObject([{ code: "Unparsed" }]);
  expect(answer("python", text, callsOf("exec")).warnings).toEqual([]);
});

const noise = ["(", "{", "}", '"', "'", "<div>", "<a b={", "if (", "\n#if A\n", "\n#else\n", " FOO(int x) ", "=", ""];
const isWord = (character) => /\w/.test(character ?? "");

/** A capture is filler if the parser saw other words there, or if it is a part of one of the file's words. */
function isInvented({ text, repaired }, { type, startIndex, endIndex, text: captured }) {
  if (captured !== text.slice(startIndex, endIndex) || endIndex > text.length) return true;
  const seen = repaired.slice(startIndex, endIndex);
  if (!/identifier$/.test(type) || seen === captured) return false;
  const isPart = isWord(text[startIndex]) && (isWord(text[startIndex - 1]) || isWord(text[endIndex]));
  // Fortran's fixed form lets a name go on in the next line.
  return isPart || (/^\w+$/.test(seen) && !/^[\p{L}\p{N}_$#]+(?:\r?\n.*)?$/u.test(captured));
}

test.each(languages.map(({ id }) => id))(
  "%s: in damaged samples, every capture is the file's own text",
  (id) => {
    const random = seeded(7);
    const samples = samplesOf(id);
    const invented = [];
    let count = 0;
    for (let round = 0; round < 8; round++) {
      const { file, text: whole } = samples[round % samples.length];
      const at = random.below(Math.min(whole.length, 3000));
      const text = whole.slice(0, at) + random.pick(noise) + whole.slice(at + random.pick([0, 1, 9]), 3000);
      const parsed = parse(id, text, file);
      const { captures } = answerIn(parsed, "(_) @a");
      count += captures.length;
      for (const capture of captures) {
        if (isInvented(parsed, capture))
          invented.push(
            `${JSON.stringify(text.slice(Math.max(0, capture.startIndex - 20), capture.endIndex + 20))}: ${capture.type} ${capture.text}`,
          );
      }
      parsed.tree.delete();
    }
    expect(invented).toEqual([]);
    expect(count).toBeGreaterThan(8);
  },
  60_000,
);
