import { expect, test } from "bun:test";
import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fromRoot } from "../../scripts/build/root.ts";
import { condaTool } from "../../scripts/build/tools.ts";
import { startDaemon } from "../support/daemon.ts";
import { folderWith } from "../support/folder.ts";
import { binaryPath } from "../support/server.ts";

const nvim = condaTool("nvim");
const page = readFileSync(fromRoot("docs", "editors.md"), "utf8");
const [documented, overTcp] = [...page.matchAll(/```lua\n(.*?)```/gs)].map(([, code]) => code);

const files = {
  ".git/HEAD": "",
  "main.c": 'struct point { int x; };\nint main(void) {\n  puts("😀é"); int y = twice(2);\n  return y;\n}\n',
  "util.c": "/* 😀 */ int twice(int n) { return 2 * n; }\n",
  "log.py": "log.warn('😀')\n",
  "sgconfig.yml": "ruleDirs: [rules]",
  "rules/warn.yml": "{ language: python, message: Use warning, rule: { pattern: $O.warn($A) }, fix: $O.warning($A) }",
  "queries/c/calls.scm": "(call_expresion function: (identifier) @name)\n",
};

function runNeovim(root, config, variables = {}) {
  const home = folderWith({ "init.lua": config });
  const folders = Object.fromEntries(["CONFIG", "DATA", "STATE", "CACHE"].map((kind) => [`XDG_${kind}_HOME`, home]));
  const env = {
    ...process.env,
    ...folders,
    ...variables,
    PATH: `${dirname(binaryPath)}${delimiter}${process.env.PATH}`,
  };
  const args = ["--headless", "-n", "-i", "NONE", "-u", `${home}/init.lua`, "-l", fromRoot("test/clients/neovim.lua")];
  const { status, stdout, stderr } = spawnSync(nvim, args, { cwd: root, env, encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  return JSON.parse(stdout);
}

const expected = {
  broken: ['3:34 Missing ";"'],
  mended: [],
  outline: ["[Struct] point", "[Function] main"],
  workspace: ["[Function] twice"],
  signature: expect.stringContaining("int twice(int n)"),
  foldLevels: [0, 1, 1, 1, 0],
  definition: ["util.c", "twice", 16],
  references: [expect.stringContaining("int y = twice(2)"), expect.stringContaining("int twice(int n)")],
  callers: ["main:3"],
  renamed: '  puts("😀é"); int y = doubled(2);',
  finding: ["1:0 Use warning"],
  ruleFix: "log.warning('😀')",
  mistyped: ['1:1 C has no node type "call_expresion". Did you mean call_expression?'],
  hasActions: { quickfix: true, source: false },
  fixed: "(call_expression function: (identifier) @name)",
  fields: expect.stringContaining("arguments: (argument_list)"),
  completion: ["arguments", "function"],
  runtime: ["1:0 2 matches in main.c"],
  design: [],
};

test("Neovim works with the documented set-up", () => {
  expect(runNeovim(folderWith(files), documented)).toEqual(expected);
});

test("Neovim works with a daemon over TCP, and finds its token", async () => {
  const root = folderWith(files);
  const daemon = await startDaemon(root);
  try {
    expect(runNeovim(root, documented + overTcp, { LORAXD_SOCKET: daemon.addresses.gRPC })).toEqual(expected);
  } finally {
    await daemon.stop();
  }
});

test("Neovim jumps to the tags of outline --format ctags", () => {
  const many = Array.from({ length: 500 }, (_, n) => `def ${["f", "F", "_", "é"][n % 4]}${n}(): pass\n`).join("");
  const root = folderWith({
    "my shop/cart.py": "class Cart:\n    def total(self):\n        pass\n",
    "many.py": many,
    "tools.psm1": "\r\nfunction Get-Total {}\r\n",
    "odd.js": "class A {\n  '!a\tb'() {}\n  total() {}\n}\n",
  });
  const made = spawnSync(binaryPath, ["outline", "--format", "ctags"], { cwd: root, encoding: "utf8" });
  expect(made.stdout).toContain('\n\\x21a\\tb\todd.js\t2;"\tkind:method\t');
  const script = `local seen = {}
    for _, name in ipairs({ "f0", "F497", "_250", "é499", "Get-Total", "Cart" }) do
      vim.cmd.tag(name)
      table.insert(seen, vim.fn.expand("%:t") .. ":" .. vim.fn.line("."))
    end
    for _, tag in ipairs(vim.fn.taglist("^total$")) do table.insert(seen, tag.kind .. " of " .. tag.class) end
    io.write(vim.json.encode(seen))`;
  writeFileSync(join(root, "tags"), made.stdout);
  writeFileSync(join(root, "jump.lua"), script);
  const { stdout } = spawnSync(nvim, ["--clean", "--headless", "-n", "-l", "jump.lua"], {
    cwd: root,
    encoding: "utf8",
  });
  expect(JSON.parse(stdout)).toEqual([
    ...["many.py:1", "many.py:498", "many.py:251", "many.py:500", "tools.psm1:2", "cart.py:1"],
    ...["method of Cart", "method of A"],
  ]);
});
