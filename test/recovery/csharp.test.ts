import { expect, test } from "bun:test";
import { outlineText } from "../support/engine.ts";
import { testValidity, textsOf } from "./support.ts";

const inMethod = (code) => `class A {\n  void M() {\n${code}\n  }\n}\n`;

testValidity("csharp", "a.cs", inMethod, {
  valid: [
    "Slot<int>(i) += 1; var (a, b) = c; (a, b) = (b, a);",
    "(first ? ref a : ref b) = 1;",
    "*p++ = 1; x! = 2; var y = *Next(p);",
    "async.Done = true; var with = 1;",
    "delegate*<ref readonly int, void> f;",
    "void F<T>() where T : struct, allows ref struct { }",
    "#pragma warning restore 618;",
    "#if A\nif (a) {\n#else\nif (b) {\n#endif\n}",
    "#if A\nlock (a) {\n#endif\n#if !A\n{\n#endif\n}",
    "F(a\n#if A\n, b\n#endif\n);",
    "try { }\n#if A\ncatch (B) { }\n#else\ncatch (C) { }\n#endif",
  ],
  invalid: [
    "Slot<int>(i) = ;",
    "var x = (1;",
    "#if A\nF();",
    "#if A\nF();\n#else\nint x = ;\n#endif",
    "#if A\nint x = ;\n#else\nF();\n#endif",
    "#if A\nif (a) {\n#endif",
  ],
});

test("a repair keeps the calls of both branches visible", () => {
  const text = inMethod(
    "#if A\ntry {\n#endif\n#if B\nOne();\n#else\nTwo();\n#endif\nAt<T>(1) = 2;\n#if A\n} finally { }\n#endif",
  );
  expect(textsOf("csharp", "a.cs", text, "invocation_expression")).toEqual(["One()", "Two()", "At<T>(1)"]);
});

test.each([
  "int Local() => 1;",
  "if (a) { static (int, int) Local<T>(T t) where T : new() { return default; } }",
  "Run(() => { void Local() /* why */ { } });",
  "static extern void Local();",
  'var s = $"{a["}"]} {{"; void Local() { }',
  'var s = $"{new[] { "}" }[0]}"; var c = \'}\'; void Local() { }',
  "void // not if\n Local\n () { }",
])("skimming keeps the local function in %j", (code) => {
  expect(outlineText("a.cs", inMethod(code)).segments.map(({ name }) => name)).toEqual(["A", "M", "Local"]);
});
