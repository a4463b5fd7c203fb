import { expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { delimiter, dirname } from "node:path";
import { condaTool } from "../../scripts/build/tools.ts";
import { folderWith } from "../support/folder.ts";
import { binaryPath } from "../support/server.ts";

const env = { ...process.env, PATH: `${dirname(binaryPath)}${delimiter}${process.env.PATH}` };

function pwsh(script, files = {}) {
  const cwd = folderWith({ "run.ps1": script, ...files });
  const args = ["-NoProfile", "-File", "run.ps1"];
  const { stdout, stderr } = spawnSync(condaTool("pwsh", "powershell"), args, { cwd, env, encoding: "utf8" });
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

/** What is typed, and what Tab makes of its last word. */
const completions = [
  ["outl", "outline"],
  ["-j 2 compl", "completions"],
  ["completions pow", "powershell"],
  ["outline --top", "--top-level"],
  ["outline --log-f", "--log-file"],
  ["outline --format ct", "ctags"],
  ["outline --format=ct", "--format=ctags"],
  ["search x --strictness rel", "relaxed"],
  ["query -l powers", "powershell"],
  ["--log-level deb", "debug"],
  ["outline samp", "sample.py"],
  ["query --query-file samp", "sample.py"],
];

test("PowerShell completes commands, flags, their values and paths", () => {
  const found = pwsh(
    `loraxd completions powershell | Out-String | Invoke-Expression
    $lines = ${completions.map(([typed]) => `'loraxd ${typed}'`).join(", ")}
    $lines | ForEach-Object { (TabExpansion2 $_ $_.Length).CompletionMatches.ListItemText -join ' ' } | ConvertTo-Json`,
    { "sample.py": "" },
  );
  expect(found).toEqual(completions.map(([, word]) => word));
});

test("Bash completes commands, flags, their values and paths", () => {
  const cwd = folderWith({ "sample.py": "" });
  // An interactive Bash reads keys from a pipe too. After Tab, Ctrl+A goes back to put echo before the line.
  const keys = completions.map(([typed]) => `loraxd ${typed}\t\x01echo \n`).join("");
  const { stdout } = spawnSync("bash", ["--norc", "-i"], {
    cwd,
    env: { ...env, HISTFILE: "", INPUTRC: "/dev/null", TERM: "dumb" },
    input: `eval "$(loraxd completions bash)"\n${keys}`,
    encoding: "utf8",
    detached: true,
  });
  expect(stdout.trimEnd().split("\n")).toEqual(
    completions.map(([typed, word]) => `loraxd ${typed.replace(/\S+$/, word)}`),
  );
});

test("a query whose quotes PowerShell has stripped gets a hint that names --query-file, which works", () => {
  const stripped = [
    `query '((comment) @c (#match? @c "^# two"))' a.py`,
    `query '((comment) @c (#eq? @c "two words"))' a.py`,
    `query '((comment) @c (#not-eq? @c ""))' a.py`,
    `execute '(binary_operator operator: "+") @b' a.py`,
    `query --query '["if" "else"] @k' a.py`,
    `validate -l python '"def" @k'`,
    `validate -l python '((comment) @c (#eq? @c "two words"))'`,
  ];
  const others = [
    `query '(identifer) @a' a.py`,
    `query '(identifier' a.py`,
    "query -f bad.scm a.py",
    "query -f good.scm a.py",
  ];
  const said = pwsh(
    `$PSNativeCommandArgumentPassing = 'Legacy'
    @(${[...stripped, ...others].map((line) => `(loraxd ${line} 2>&1) -join ' '`).join("\n")}) | ConvertTo-Json`,
    { "a.py": "# two words\n", "bad.scm": "def @k", "good.scm": '((comment) @c (#match? @c "^# two"))' },
  );
  expect(said.map((text) => /PowerShell 5\.1.*--query-file/.test(text))).toEqual([
    ...stripped.map(() => true),
    ...others.map(() => false),
  ]);
  expect(said.at(-1)).toBe("a.py:1:1: @c # two words");
});
