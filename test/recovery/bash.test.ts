// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the shell's own expansions
import { describe, expect, test } from "bun:test";
import { outlineText } from "../support/engine.ts";
import { testValidity, textsOf } from "./support.ts";

testValidity("bash", "a.sh", (code) => `f() {\n${code}\n}\n`, {
  valid: [
    "echo ${a:$i + 1} ${b/)*} ${c:+ ($c)} ${1:~0}",
    "(( a[0] > 4 || 10#$b )); echo $((cd x || cd y) | wc -l)",
    '[[ $a == ["$b"]* && $c == @(<|>) && $d == -- ]]',
    "cat <<A; cat <<B\na\nA\nb\nB",
    "case $a in\n  x' '[0-9]* | \\\n  y) cat <<E ;;\n$(date)\nE\n  *) ;&\nesac",
    "exec {fd}<>file; SIZE=1 2>/dev/null || true",
    "for x in; do :; done; time { :; }; coproc NAME { :; }",
    "a=`echo \\`date\\``; b=`pwd 2>/dev/null`; c=` date`",
  ],
  invalid: [
    "if true; then echo ${a/)*}",
    "echo ${a/)*} 'open",
    "echo $((1 +))",
    "echo ${a b}",
    "cat <<A; sync\nnever closed",
    "case $a in x) echo;",
    "for x in a; do :",
    "[[ $a == b",
    "echo )",
    "time { a;",
    "! if a; then b",
  ],
});

test.each([
  ["a | b | c\nd > out\n", ["a", "b", "c", "d"]],
  ["[ $x -eq 0 ] && a\nb > out\n[ -d y ]\n", ["a", "b"]],
  ["cat <<END\n  END\nENDING\nno\n\t$(a)\nEND\nb\n", ["cat", "a", "b"]],
  ["cat <<'END'>out\nno\\\nEND\na\n", ["cat", "a"]],
  ["a $'\\\\'; b 'x'\n", ["a", "b"]],
  ['a "${x#\\\'}"; b "${x%\\\'}"\n', ["a", "b"]],
  ["time -p { a; }; time b; coproc N { c; }; ! (( d ))\n", ["time", "a", "time", "coproc", "c"]],
  ["x=$y\\n\na\n", ["a"]],
  ["a <<END; b ${x:-$(c);}\n$(d)\nEND\n", ["a", "b", "c", "$(d)", "d"]],
])("the commands of %j", (text, names) => {
  expect(textsOf("bash", "a.sh", text, "command_name")).toEqual(names);
});

test("assignments on one line are no prefix of the next line's command", () => {
  expect(textsOf("bash", "a.sh", "a=1 b=2\nrun\n", "command")).toEqual(["run"]);
});

function outlineOf(text) {
  const { segments, warnings } = outlineText("a.sh", text);
  expect(warnings).toEqual([]);
  return segments.map(({ name, startLine, endLine }) => `${name} ${startLine}-${endLine}`);
}

describe.each([
  "{\n  a\n}",
  "(\n  a\n)",
  "((\n  a++\n))",
  "[[ a &&\n  b\n]]",
  "if a; then\n  b\nfi",
  "for i in 1; do\n  a\ndone",
  "for i in 1; {\n  a\n}",
  "for ((;;)); do\n  a\ndone",
  "select i in 1; do\n  a\ndone",
  "while a; do\n  b\ndone <in",
  "until a; do\n  b\ndone",
  "case a in\n  b) ;;\nesac",
])("the compound command %j", (compound) => {
  test.each(["time", "time -p --", "!", "! !", "! time", "time !", "coproc", "coproc N", 'coproc "$n"'])(
    "stays inside its function after %s",
    (prefix) => {
      const text = `f() {\n${prefix} ${compound}\nlast\n}\n`;
      expect(outlineOf(text)).toEqual(["f 1-6"]);
      expect(textsOf("bash", "a.sh", text, prefix.startsWith("!") ? "negated_command" : "command")[0]).toStartWith(
        `${prefix} ${compound.replace(" <in", "")}`,
      );
    },
  );

  test.each(["f()", "function f", "function f()"])("is a body for %s", (head) => {
    expect(outlineOf(`${head} ${compound}\ng() { :; }\n`)).toEqual(["f 1-3", "g 4-4"]);
  });
});

test("`time` is a plain word where no compound command follows it", () => {
  expect(outlineOf("time () { a; }\nf() {\necho time {\ntime echo for\ntime {a,b}\n}\n")).toEqual([
    "time 1-1",
    "f 2-6",
  ]);
});

test("a timed block sets the script's variables, and a coprocess does not", () => {
  expect(outlineOf("time { A=1; B=2 c; }\ncoproc { C=1; }\nD=1 time e\n")).toEqual(["A 1-1"]);
});
