// What a scan reads, against what git lists.
import { afterAll, expect, test } from "bun:test";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { folderWith } from "./support/folder.ts";
import { seeded } from "./support/random.ts";
import { startServer } from "./support/server.ts";

const home = folderWith({ ".config/git/ignore": "everywhere.py\n", other: "configured.py\n" });
const identity = { GIT_AUTHOR_NAME: "a", GIT_AUTHOR_EMAIL: "a@b", GIT_COMMITTER_NAME: "a", GIT_COMMITTER_EMAIL: "a@b" };
const env = { ...process.env, ...identity, HOME: home, XDG_CONFIG_HOME: "", GIT_CONFIG_NOSYSTEM: "1" };
const server = startServer(undefined, [], { env });
afterAll(() => server.finish());

const git = (cwd, ...args) => execFileSync("git", args, { cwd, env, encoding: "utf8", stdio: "pipe" });

function write(root, files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
}

function repository(files, root = folderWith()) {
  write(root, files);
  git(root, "init", "-q");
  return root;
}

/** Git names a repository inside another as a folder, which is then asked itself. */
function listedByGit(root, prefix = "") {
  return git(root, "ls-files", "-z", "--others", "--exclude-standard")
    .split("\0")
    .flatMap((name) => (name.endsWith("/") ? listedByGit(join(root, name), prefix + name) : prefix + name))
    .filter((name) => name.endsWith(".py"))
    .sort();
}

async function scanned(root) {
  const { result } = await server.ask({ command: "scan", paths: root, language: "python" });
  expect(result.errors).toEqual([]);
  return result.files.map(({ file }) => relative(root, file).replaceAll("\\", "/")).sort();
}

test("a nearer file brings back a folder that a farther one ignores", async () => {
  const root = repository({
    ".gitignore": "build/\n*.gen.py\n",
    "src/.gitignore": "!build/\n",
    "src/build/x.py": "",
    "src/build/x.gen.py": "",
    "build/y.py": "",
  });
  expect(await scanned(root)).toEqual(["src/build/x.py"]);
  expect(await scanned(join(root, "src", "build"))).toEqual(["x.py"]);
  expect(await scanned(join(root, "build"))).toEqual(["y.py"]);
});

test("a linked work tree and a submodule have their own repository's rules, and no outer ones", async () => {
  const main = repository({ ".gitignore": "outer.py\n" });
  git(main, "commit", "-q", "--allow-empty", "-m", "a");
  write(main, { ".git/info/exclude": "excluded.py\n" });
  const linked = join(folderWith(), "linked");
  git(main, "worktree", "add", "-q", linked);
  write(linked, { "excluded.py": "", "kept.py": "", "everywhere.py": "" });
  expect(await scanned(linked)).toEqual(["kept.py"]);

  const store = join(folderWith(), "module.git");
  git(main, "init", "-q", `--separate-git-dir=${store}`, "module");
  write(store, { "info/exclude": "inner.py\n" });
  write(main, { "module/outer.py": "", "module/inner.py": "", "module/excluded.py": "", "outer.py": "" });
  expect(await scanned(main)).toEqual(["module/excluded.py", "module/outer.py"]);
  expect(listedByGit(main)).toEqual(["module/excluded.py", "module/outer.py"]);
});

test.each([
  ['[core]\n\texcludesFile = "~/other" ; a comment\n', "everywhere.py"],
  ["[include]\npath = ../more\n", "everywhere.py"],
  ['[includeIf "gitdir:**/.git"]\npath = ../more\n', "everywhere.py"],
  ['[includeIf "gitdir:/nowhere/"]\npath = ../more\n', "configured.py"],
  ["[alias]\nexcludesfile = ~/other\n", "configured.py"],
])("the user's own ignore file follows git's settings: %j", async (config, kept) => {
  const root = repository({ "everywhere.py": "", "configured.py": "", more: "[Core] excludesfile = ~/other\r\n" });
  write(root, { ".git/config": config });
  expect([await scanned(root), listedByGit(root)]).toEqual([[kept], [kept]]);
});

test("a .gitignore of over a mebibyte is applied", async () => {
  const root = repository({ ".gitignore": `${"# a comment\n".repeat(100_000)}a.py\n`, "a.py": "", "b.py": "" });
  expect(await scanned(root)).toEqual(["b.py"]);
});

const folders = ["a", "b", "ab", "c d", "[x]", "B"];
const names = ["a.py", "b.py", "ab.py", "c d.py", "#a.py", "!b.py", "é.py"];
const parts = [
  ...folders,
  ...names,
  "*",
  "**",
  "*.py",
  "a*",
  "?",
  "?.py",
  "[ab]",
  "[!a].py",
  "[^a]*",
  "[a-c]*",
  "\\[x\\]",
  "\\#a.py",
  "\\!b.py",
  "c\\ d",
  "*b*",
  "**.py",
  "[[:upper:]]",
];

test.each([1, 2, 3, 4])("random rules leave the files that git lists (seed %d)", async (seed) => {
  const { below, pick } = seeded(seed);
  const some = (most, make) => Array.from({ length: below(most + 1) }, make);
  const folder = () => some(3, () => `${pick(folders)}/`).join("");
  const rule = () =>
    pick(["", "", "!"]) +
    pick(["", "", "/"]) +
    [pick(parts), ...some(pick([0, 0, 2]), () => pick(parts))].join("/") +
    pick(["", "", "/", " "]);
  const rules = () => some(5, rule).join(pick(["\n", "\r\n"]));
  for (let round = 0; round < 25; round++) {
    const places = some(30, folder);
    const files = Object.fromEntries([
      ...places.flatMap((place) => some(2, () => [place + pick(names), ""])),
      ...["", ...folders.map((name) => `${name}/`), ...places.slice(0, 3)].map((place) => [
        `${place}.gitignore`,
        rules(),
      ]),
    ]);
    const root = repository(files);
    const exclude = rules();
    write(root, { ".git/info/exclude": exclude });
    if (below(3) === 0) repository({}, join(root, pick(folders)));
    expect(await scanned(root), JSON.stringify({ ...files, exclude })).toEqual(listedByGit(root));
  }
});
