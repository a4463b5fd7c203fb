import { expect, test } from "bun:test";
import { outlineText } from "../support/engine.ts";
import { testValidity } from "./support.ts";

testValidity("rust", "a.rs", (code) => `fn main() {\n${code}\n}\n`, {
  valid: [
    "let x = try!(read(&raw));",
    "rule! { a ~ b $ }",
    "let Pair { 0: a, 1: b } = pair; Point { x, .. } = point;",
    "call((1, #[cfg(test)] 2));",
    "type A = Box<dyn 'static + Send +>; type B = Offset<-1>;",
    "fn f<T:>() where [u8; N]:, {}",
    "impl<T> const Add for A<T> where T: [const] Add {}",
    "struct U where u8: Copy;",
    "struct U<const N: usize>\nwhere\n  [u8; N]: Copy,\n  (): Sized;",
    "fn w() where (): Sized {} impl<T> A for T where T: B, for<'a> (): C<'a> {}",
  ],
  invalid: [
    "let x = ~1;",
    "let x = 1 +;",
    "let x = (1;",
    "fn f(a: ) {}",
    "let Point { x:, y } = p;",
    "S { a:, };",
    "struct U where 1 +;",
    "struct U where u8: Copy\nfn a();",
  ],
});

test("a character outside the Basic Multilingual Plane is read wherever the parser's chunks end", () => {
  for (let offset = 4980; offset < 5125; offset++) {
    expect(outlineText("a.rs", `${" ".repeat(offset)}const A:char='🔀';`).warnings).toEqual([]);
  }
});

test.each([
  "fn a() { let s = r#\"}\"#; let c = '}'; /* } /* } */ */ fn b() {} }",
  "fn a<'x>(s: &'x str) { run(|| { struct B; }); }",
  "impl Tr<{ 1 + 2 }> for [u8; { 3 }] { fn a(/* b */ c: u8, // d\n e: u8) {} }",
])("skimming changes nothing in %j", (text) => {
  const { segments } = outlineText("a.rs", text);
  expect(segments.length).toBe(2);
  expect(segments).toEqual(outlineText("a.rs", text, { skim: false }).segments);
});
