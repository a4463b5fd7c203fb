import { describe, expect, test } from "bun:test";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  chownSync,
  linkSync,
  lstatSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  watch,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { encode } from "../../src/core/text/encode.ts";
import { planEdits } from "../../src/services/analyses/edits.ts";
import { fingerprintOf } from "../../src/services/sources/fingerprint.ts";
import { Replacement } from "../../src/services/sources/replace-file.ts";
import { folderWith } from "../support/folder.ts";
import { posix, underWine } from "../support/platform.ts";
import { seeded } from "../support/random.ts";
import { binaryPath } from "../support/server.ts";
import { loraxd, sharedServer } from "./support.ts";

const ask = sharedServer();
const write = (folder, pattern, rewrite, more = {}) =>
  ask("search", { pattern, rewrite, write: true, paths: [folder], ...more });
const read = (folder, file) => readFileSync(join(folder, file), "latin1");

const encodings = [
  ...["utf-8", "utf-16le", "utf-16be", "utf-32le", "utf-32be"].map((name) => ({ name, marked: true })),
  ...["utf-8", "utf-16le", "windows-1252"].map((name) => ({ name, marked: false })),
];

describe.each([
  [
    "py",
    "old($$$A)",
    "new($$$A)",
    ["old( 'é' ,2 )", "old(\n\t1,  # c\n  2,\n)", "if a:\n\told(old(1))", "x = '''\n old(1)\n'''"],
    "old('é')",
  ],
  [
    "js",
    "old($A, $B)",
    "neu($A, $B)",
    ["old(1 , /* é */ 2);", "old(`a\n b`,\n   [1,\n 2],)", "// old(1, 2)"],
    "old('é', `a`)",
  ],
  [
    "ps1",
    "Old-Thing $$$A",
    "New-Thing $$$A",
    ["Old-Thing  -a `\n   é", "Old-Thing @'\n a\n'@ | b", "Old-Thing"],
    "Old-Thing é",
  ],
])("in .%s files of every encoding and kind of line end", (extension, pattern, rewrite, odd, plain) => {
  function generated(seed, statements) {
    const random = seeded(seed);
    const ends = [["\n"], ["\r\n"], ["\r"], ["\n", "\r\n", "\r"]];
    return encodings.flatMap((encoding, index) =>
      ends.map((choice, kind) => {
        const body = [statements[0], ...Array.from({ length: random.below(6) }, () => random.pick(statements))].join(
          "\n",
        );
        const text = `${body}${random.pick(["", "\n"])}`.replace(/\n/g, () => random.pick(choice));
        return { name: `${index}-${kind}.${extension}`, text, encoding };
      }),
    );
  }
  const saved = (files) =>
    folderWith(Object.fromEntries(files.map(({ name, text, encoding }) => [name, encode(text, encoding)])));

  test("rewriting a match to itself changes no byte", async () => {
    const files = generated(1, odd);
    const folder = saved(files);
    const { matches, written, errors } = await write(folder, pattern, pattern);
    expect(new Set(matches.map(({ file }) => file)).size).toBe(files.length);
    expect([written, errors]).toEqual([[], []]);
    for (const { name, text, encoding } of files)
      expect(readFileSync(join(folder, name))).toEqual(Buffer.from(encode(text, encoding)));
  });

  test("a rewrite changes only its own bytes", async () => {
    const files = generated(2, [plain, "x  =  'é'", ""]);
    const folder = saved(files);
    const { written, errors } = await write(folder, pattern, rewrite);
    expect([written.length, errors]).toEqual([files.length, []]);
    for (const { name, text, encoding } of files) {
      const expected = encode(text.replaceAll(pattern.slice(0, 3), rewrite.slice(0, 3)), encoding);
      expect(readFileSync(join(folder, name))).toEqual(Buffer.from(expected));
    }
  });
});

test.if(!underWine)("without --write it prints a diff that git applies, to the same effect", () => {
  const random = seeded(3);
  const lines = ["f(1)", "x = 1", "", "f(\n  2,\n  3)", "f(4); f(5)", "\fy = 2", "z = 3", "z = 4", "z = 5"];
  const files = Object.fromEntries(
    Array.from({ length: 40 }, (_, index) => {
      const text = ["f(0)", ...Array.from({ length: random.below(40) }, () => random.pick(lines))].join("\n");
      return [
        `sub dir/${index}.py`,
        random.pick(["", "\ufeff"]) + `${text}${random.pick(["", "\n"])}`.replaceAll("\n", random.pick(["\n", "\r\n"])),
      ];
    }),
  );
  for (const rewrite of ["g($$$A)", "g(\n  $$$A\n)", "g()"]) {
    const [shown, written] = [folderWith(files), folderWith(files)];
    const { stdout } = loraxd(shown, "search", "f($$$A)", "--rewrite", rewrite);
    expect(read(shown, "sub dir/0.py")).toBe(read(written, "sub dir/0.py"));
    expect(spawnSync("git", ["apply", "-"], { cwd: shown, input: stdout }).status).toBe(0);
    expect(loraxd(written, "search", "f($$$A)", "--rewrite", rewrite, "--write").stdout).toStartWith(
      `wrote ${join("sub dir", "0.py")}\n`,
    );
    for (const file of Object.keys(files)) expect(read(shown, file)).toBe(read(written, file));
  }
});

test.if(posix)("the mode, the owner and links stay", async () => {
  const folder = folderWith({ "run.py": "f(1)\n", "hard.py": "f(2)\n", "real/target.py": "f(3)\n" });
  chmodSync(join(folder, "run.py"), 0o751);
  if (process.getuid() === 0) chownSync(join(folder, "run.py"), 1234, 5678);
  const before = statSync(join(folder, "run.py"));
  linkSync(join(folder, "hard.py"), join(folder, "twin.txt"));
  symlinkSync("real/target.py", join(folder, "soft.py"));
  expect(
    loraxd(folder, "search", "f($A)", "--rewrite", "longer($A)", "--write", "run.py", "hard.py", "soft.py").status,
  ).toBe(0);
  expect(statSync(join(folder, "run.py"))).toMatchObject({ mode: before.mode, uid: before.uid, gid: before.gid });
  expect(["run.py", "twin.txt", "real/target.py"].map((file) => read(folder, file))).toEqual([
    "longer(1)\n",
    "longer(2)\n",
    "longer(3)\n",
  ]);
  expect(lstatSync(join(folder, "soft.py")).isSymbolicLink()).toBe(true);
  expect(readdirSync(folder).sort()).toEqual(["hard.py", "real", "run.py", "soft.py", "twin.txt"]);
});

test("two names of one file are written once", async () => {
  const folder = folderWith({ "a.py": "f(1)\n" });
  linkSync(join(folder, "a.py"), join(folder, "b.py"));
  expect((await write(folder, "f($A)", "f($A + 1)")).errors).toEqual([]);
  expect(read(folder, "b.py")).toBe("f(1 + 1)\n");
});

describe("a file is left alone, and the others are written,", () => {
  test.each([
    ["if it is read-only", "f(1)\n", "g($A)", /read-only/],
    [
      "if its encoding cannot hold the new text",
      Buffer.from("f('\xe9')\n", "latin1"),
      "g($A, '日')",
      /cannot hold "日"/,
    ],
    ["if it does not decode without loss", Buffer.from("\xef\xbb\xbff(1) # \xff\n", "latin1"), "g($A)", /without loss/],
    ["if it would gain a syntax error", "x = f(1)\n", "del $A", /gain a syntax error at line 1/],
    ["if it would gain a second one", "x = f(1)\n\n\ndef (\n", "del $A", /gain a syntax error/],
  ])("%s", async (title, content, rewrite, message) => {
    const folder = folderWith({ "bad.py": content, "good.py": "f(a)\n" });
    if (title.includes("read-only")) chmodSync(join(folder, "bad.py"), 0o444);
    const preview = await write(folder, "f($A)", rewrite, { write: false });
    expect(preview.warnings).toMatchObject([{ code: "NotWritable", message: expect.stringMatching(message) }]);
    const { errors, written } = await write(folder, "f($A)", rewrite);
    expect(errors).toMatchObject([
      { code: "NotWritten", file: join(folder, "bad.py"), message: expect.stringMatching(message) },
    ]);
    expect(written).toEqual([join(folder, "good.py")]);
    expect(readFileSync(join(folder, "bad.py"))).toEqual(Buffer.from(content));
  });

  test.if(posix)("if there is no room for it", () => {
    const big = `f(1)\n${"x = 1\n".repeat(20_000)}`;
    const folder = folderWith({ "big.py": big, "small.py": "f(1)\n" });
    const script = `trap '' XFSZ; ulimit -f 64; exec "$0" search 'f($A)' --rewrite 'g($A)' --write`;
    const { status, stderr } = spawnSync("sh", ["-c", script, binaryPath], { cwd: folder, encoding: "utf8" });
    expect([status, stderr]).toEqual([2, expect.stringContaining("Left big.py alone")]);
    expect([read(folder, "big.py"), read(folder, "small.py"), readdirSync(folder).length]).toEqual([big, "g(1)\n", 2]);
  });
});

test("a process that is killed while it writes leaves each file old or new", async () => {
  const [old, next] = ["old(1)\n".repeat(50), "new(1)\n".repeat(50)];
  const names = Array.from({ length: 100 }, (_, index) => `${index}.py`);
  const folder = folderWith(Object.fromEntries(names.map((name) => [name, old])));
  const args = ["search", "old($A)", "--rewrite", "new($A)", "--write"];
  const watcher = watch(folder, () => child.kill("SIGKILL"));
  const child = spawn(binaryPath, args, { cwd: folder, stdio: "ignore" });
  await once(child, "close");
  watcher.close();
  expect(names.filter((name) => ![old, next].includes(read(folder, name)))).toEqual([]);
  expect(readdirSync(folder).length).toBeLessThanOrEqual(names.length + 1);
  loraxd(folder, ...args);
  expect(new Set(names.map((name) => read(folder, name)))).toEqual(new Set([next]));
});

test("a file that changed since it was read is left alone, up to the last moment", () => {
  const folder = folderWith({ "a.py": "f(2)\n" });
  const path = join(folder, "a.py");
  const stale = { target: { file: path }, fingerprint: fingerprintOf("f(1)\n"), edits: [], withBytes: true };
  expect(() => planEdits(stale, { settings: { maxFileBytes: 100 } })).toThrow("changed since it was read");
  const replacement = new Replacement(path, "a.py", { old: readFileSync(path), next: Buffer.from("g(2)\n") });
  expect(read(folder, "a.py")).toBe("f(2)\n");
  writeFileSync(path, "f(3)\n");
  expect(() => replacement.commit()).toThrow("changed since it was read");
  expect([read(folder, "a.py"), readdirSync(folder)]).toEqual(["f(3)\n", ["a.py"]]);
});

test("a syntax error elsewhere in the file is no obstacle", async () => {
  const folder = folderWith({ "a.js": "f(1);\nlet = = 3;\nf(2);\n" });
  expect((await write(folder, "f($A)", "longer($A)")).errors).toEqual([]);
  expect(read(folder, "a.js")).toBe("longer(1);\nlet = = 3;\nlonger(2);\n");
});

test("it says when an edit voids a signature", () => {
  const folder = folderWith({
    "a.ps1": "iex $a\r\n# SIG # Begin signature block\r\n# MIIF\r\n# SIG # End signature block\r\n",
  });
  expect(loraxd(folder, "search", "iex $A", "--rewrite", "& $A", "--write").stderr).toContain(
    "voids the signature of a.ps1",
  );
});

test("text that was piped in is never written over the file of its name", () => {
  const folder = folderWith({ "a.py": "f(1)\n" });
  const args = ["search", "f($A)", "--rewrite", "g($A)", "--write", "-l", "python", "-"];
  expect(spawnSync(binaryPath, args, { cwd: folder, input: "f(2)\n" }).status).toBe(2);
  expect(readdirSync(folder)).toEqual(["a.py"]);
});
