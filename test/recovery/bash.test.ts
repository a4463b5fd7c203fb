// biome-ignore-all lint/suspicious/noTemplateCurlyInString: these are the shell's own expansions
import { expect, test } from "bun:test";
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
  ],
});

test.each([
  ["a | b | c\nd > out\n", ["a", "b", "c", "d"]],
  ["[ $x -eq 0 ] && a\nb > out\n[ -d y ]\n", ["a", "b"]],
  ["cat <<END\n  END\nENDING\nno\n\t$(a)\nEND\nb\n", ["cat", "a", "b"]],
  ["cat <<'END'>out\nno\\\nEND\na\n", ["cat", "a"]],
  ["a $'\\\\'; b 'x'\n", ["a", "b"]],
  ['a "${x#\\\'}"; b "${x%\\\'}"\n', ["a", "b"]],
  ["x=$y\\n\na\n", ["a"]],
  ["a <<END; b ${x:-$(c);}\n$(d)\nEND\n", ["a", "b", "c", "$(d)", "d"]],
])("the commands of %j", (text, names) => {
  expect(textsOf("bash", "a.sh", text, "command_name")).toEqual(names);
});

test("assignments on one line are no prefix of the next line's command", () => {
  expect(textsOf("bash", "a.sh", "a=1 b=2\nrun\n", "command")).toEqual(["run"]);
});
