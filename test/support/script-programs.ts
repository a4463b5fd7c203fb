// Random valid programs for the skim tests. In a rule, `«name»` stands for one of that rule's choices.

/** Expands a rule. Past `depth`, it takes a rule's first choice, which must end the recursion. */
export function expand(rules, name, random, depth) {
  const choice = depth > 0 ? random.pick(rules[name]) : rules[name][0];
  return choice.replace(/«(\w+)»/g, (_, inner) => expand(rules, inner, random, depth - 1));
}

// biome-ignore-start lint/suspicious/noTemplateCurlyInString: these strings are source code
const javascript = {
  program: ["«top»«top»«top»«top»"],
  top: [
    "«statement»",
    "«statement»",
    "export«space»«declaration»",
    "export default «value»;\n",
    'import { a, b as c } from "d"«end»',
    'export { a, /* } */ b as c } from "d"«end»',
    "exports.«name» = «value»«end»",
    "module.exports = «value»«end»",
    "module.exports = exports = { a,«space»«key»: «value», b: «value» }«end»",
    "window.«name» = «value»«end»",
  ],
  end: [";\n", ";", "\n", " // }\n", "; /* {\n */ "],
  space: [" ", " ", " ", " /* ) */ ", "\n", " // '\n"],
  name: ["a", "b", "type", "of", "get", "module", "global", "as", "é"],
  key: ["a", "b", "if", "catch", "for", "function", "class", "default", "delete", "async", "'c d'", "[e.f(1)]", "1"],
  statements: ["", "«statement»", "«statement»«statement»", "«statement»«statement»«statement»"],
  statement: [
    "f()«end»",
    "«declaration»",
    "«declaration»",
    "f(«value»)«end»",
    "A.prototype.«name» = «value»«end»",
    "if («value») «block» else «block»\n",
    "if (a) /[/'{]/.test(b); else f(«value»);",
    "for (const a of «value») «block»\n",
    "do f(«value»); while (a);",
    "try «block» catch (e) «block»\n",
    "switch (a) { case f(1): «block» default: «statements» }\n",
    "outer: for (;;) «block»\n",
    "outer: «block»\n",
    "f.g()\n«block»\n",
    "for (var a = 0; ; ) var [b, { c }] = «value», { d } = e«end»",
  ],
  block: ["{«space»«statements»}"],
  declaration: [
    "let a«end»",
    "const «name»«annotation» =«space»«value»«end»",
    "var a = «value»,«space»b = «value»«end»",
    "const { a, b: c = «value» } = d, [e, ...f] = g«end»",
    "function «name»«signature»«space»«block»\n",
    "async function*«space»a«signature» «block»\n",
    "class A«generics» extends «base» {«space»«member»«member»}\n",
  ],
  base: ["B", "b.C", "mix(B, { c: 1 /* d */ })"],
  member: [
    "a;",
    "«key»«signature» «block»\n",
    "static«space»async *«key»«signature» «block»",
    "@on(«value») a«annotation» = «value»;\n",
    "static «block»\n",
    "get«space»«key»() «block»\n",
  ],
  signature: ["«generics»(«parameters»)«annotation»"],
  parameters: ["", "a«annotation»", "a,«space»b«annotation» = «value»", "{ a,«space»b }«annotation»"],
  value: [
    "1",
    "«function»",
    "«function»",
    "(«function»)",
    "f(«value»,«space»«value»)",
    "{ «key»: «value»,«space»«key»«signature» «block» }",
    "{ «key»: «value», ...a }",
    "[«value», «value»]",
    "a ? («value») : «value»",
    "a = «value»",
    "class { «member» }",
    "`} ${«value»} \\` '`",
    "a++ / 2 / (b) / c[0] / 1./2",
    "a < b || /[)/]\\//g.test('\\'{') > c",
    "a.class.function?.if(b) / 2",
    "«special»",
  ],
  function: [
    "a => a",
    "a => («value»)",
    "«signature» =>«space»«function»",
    "async «signature» => «block»",
    "«signature» => f(«value»)",
    "function «signature» «block»",
    "function named«signature» «block»",
  ],
  special: ["<a b='}' c={«value»} {...d}>it's // {«value»}<e/></a>", "<>(«space»)</>"],
  annotation: [""],
  generics: [""],
};

const typed = {
  ...javascript,
  declaration: [
    ...javascript.declaration,
    "type A«generics» =«space»«type»«end»",
    "interface A«generics» extends B<«type»> {«space»«signatures»«signatures»}\n",
    "declare const a: «type»«end»",
    "declare function a«signature»«end»",
    "function a«signature»«end»function a«signature» «block»\n",
    "namespace A.B { «top»«top» }\n",
    "enum A { B = 1 << 2,«space»C }\n",
    "abstract class A«generics» implements B<«type»> { abstract a?«signature»«end» «member» }\n",
  ],
  signatures: [
    "a: «type»«end»",
    "«key»«signature»«end»",
    "a?«signature»«end»",
    "a: 1\n«signature»«end»",
    "a?: «type»,",
  ],
  annotation: ["", "", ": «type»", " :«space»«type»"],
  generics: ["", "", "<T,>", "<T extends «type»,«space»U = «type»>"],
  type: [
    "A",
    "void",
    "a.B<«type»>[]",
    "A |«space»B & («type»)[]",
    "«generics»(a: «type») => «type»",
    "new ({ a }: B) => «type»",
    "{ a: «type»;«space»b(): «type» }",
    "A extends [infer B] ? «type»«space»: «type»",
    "keyof typeof a",
    "`${A}}`",
    'import("a").B',
    "(A | B)",
    "-1",
  ],
};

const typedValues = ["(«function») as «type»", "f<«type»>(«value»)", "a! / 2"];

const python = {
  program: ["«statement»«statement»«statement»«statement»"],
  end: ["\n", "\n", "  # don't (\n", "\n\n# def a():\n"],
  // The test indents what is between the arrows.
  suite: [" pass«end»", " a = «value»«end»", "«end»→«statement»←", "«end»→«statement»«statement»«statement»←"],
  statement: [
    "pass«end»",
    "«name» = «value»«end»",
    "a, (B, *c) = d = «value»«end»",
    "«name»: «value» = «value»«end»",
    "«name»: int«end»",
    "a += «value»; b = 1«end»",
    "f(«value») == \\\n  a«end»",
    "«definition»",
    "«definition»",
    "@a(«value»)«end»@b\n«definition»",
    "if «value»:«suite»elif a := b:«suite»else:«suite»",
    "try:«suite»except A:«suite»",
    "with a as b:«suite»",
    "match a:\n→case {1: b}:«suite»case _:«suite»←",
  ],
  definition: [
    "def a():«suite»",
    "async def b[T](c: «value» = «value»,  # d\n e) -> «value»:«suite»",
    "class A(  # b\n B[C], d=«value»):«suite»",
    "class A:«suite»",
  ],
  name: ["a", "LIMIT", "case", "match", "define", "classes"],
  value: [
    "1",
    "[«value»,  # ]\n«value»]",
    "{a: «value»}",
    '"""\ndef a(): \\""" " \n"""',
    "r'\\'#('",
    'f"{a["}"]!r:#>{b}} {{"',
    "rf'\\{a}'",
    "(lambda a=1: «value»)",
    "lambda a=1: a",
    "a if'{' else b",
  ],
};
// biome-ignore-end lint/suspicious/noTemplateCurlyInString: these strings are source code

export const programRules = {
  javascript,
  typescript: { ...typed, special: [...typedValues, "<A>{ a() {} }", "f(<A>{ a() {} })", "<A>(«function»)"] },
  tsx: { ...typed, special: [...typedValues, ...javascript.special, "<A<B> c={«value»} />"] },
  python,
};

/** Indents the lines between `→` and `←`. */
export function indent(text) {
  let depth = 0;
  return text.replace(/(^|\n)([→←]*)/g, (_, lineEnd, arrows) => {
    for (const arrow of arrows) depth += arrow === "→" ? 1 : -1;
    return lineEnd + "  ".repeat(depth);
  });
}
