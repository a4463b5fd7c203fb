import { afterAll, afterEach, expect, test } from "bun:test";
import { execFileSync } from "node:child_process";
import { chmodSync, copyFileSync, rmSync, symlinkSync, truncateSync } from "node:fs";
import { dirname, join } from "node:path";
import { Services } from "../src/services/services.ts";
import { defaultSettings } from "../src/services/settings.ts";
import { folderWith } from "./support/folder.ts";
import { binaryPath, startServer } from "./support/server.ts";

const server = startServer(undefined, ["--threads", "1"]);
afterAll(() => server.finish());
afterEach(async () => {
  const { result } = await server.ask({ command: "parse", file: "a.c", source: "int next(void) {}" });
  expect(result.segments).toMatchObject([{ name: "next" }]);
  expect(server.stderr).toBe("");
});

const fileWith = (name, content) => join(folderWith({ [name]: content }), name);
const codeOf = async (request, on = server) => (await on.ask({ command: "parse", ...request })).error?.code;

test("a folder, and a binary file", async () => {
  expect(await codeOf({ file: folderWith(), language: "c" })).toBe("NotAFile");
  expect(await codeOf({ file: fileWith("video.ts", Buffer.from([0x47, 0, 0, 0x10, 0, 1, 2, 3])) })).toBe("BinaryFile");
});

// Windows has no such files.
if (process.platform !== "win32") {
  test("a FIFO, a device and a loop of links", async () => {
    const folder = folderWith();
    execFileSync("mkfifo", [join(folder, "pipe.c")]);
    symlinkSync("loop.c", join(folder, "loop.c"));
    for (const file of [join(folder, "pipe.c"), "/dev/zero", join(folder, "loop.c")]) {
      expect(await codeOf({ file, language: "c" })).toBe("NotAFile");
    }
    const { result } = await server.ask({ command: "scan", paths: folder });
    expect(result.skipped.map(({ reason }) => reason)).toEqual(["symlink", "unsupported"]);
  });

  test("an unreadable file and folder", async () => {
    const folder = folderWith({ "secret.c": "", "closed/a.c": "", "open.c": "" });
    copyFileSync(binaryPath, join(folder, "loraxd"));
    for (const path of [folder, process.env.LORAXD_TEST_FOLDER ?? folder]) chmodSync(path, 0o755);
    for (const name of ["secret.c", "closed"]) chmodSync(join(folder, name), 0);
    // Root can read anything, so it runs the server as nobody.
    const asNobody = process.getuid() === 0 ? ["setpriv", "--reuid=65534", "--regid=65534", "--clear-groups"] : [];
    const own = startServer([...asNobody, join(folder, "loraxd")], [], { cwd: folder });
    own.send({ command: "scan", paths: "." });
    const [{ result }] = await own.finish();
    chmodSync(join(folder, "closed"), 0o755);
    expect(result.files).toMatchObject([{ file: "open.c" }]);
    expect(result.errors.map(({ code, file }) => `${code} ${file}`)).toEqual([
      "AccessDenied closed/",
      "AccessDenied secret.c",
    ]);
  });
}

test("a file that vanishes during a scan", async () => {
  const names = Array.from({ length: 400 }, (_, index) => `${1000 + index}.py`);
  const last = join(
    folderWith(Object.fromEntries(names.map((name) => [name, "def f(): pass\n".repeat(200)]))),
    "1399.py",
  );
  const child = Bun.spawn([binaryPath, "--threads=1"], { stdin: "pipe" });
  child.stdin.write(`${JSON.stringify({ command: "scan", paths: dirname(last), stream: true })}\n`);
  child.stdin.end();
  let output = "";
  for await (const chunk of child.stdout) {
    rmSync(last, { force: true });
    output += Buffer.from(chunk);
  }
  expect(JSON.parse(output.trimEnd().split("\n").at(-1)).result.errors).toMatchObject([
    { code: "FileNotFound", file: last },
  ]);
});

test("each limit's refusal names its flag, and the flag moves the limit", async () => {
  const huge = fileWith("huge.c", "");
  truncateSync(huge, 33 * 2 ** 20);
  expect((await server.ask({ command: "parse", file: huge })).error).toMatchObject({
    code: "FileTooLarge",
    hint: expect.stringContaining("--max-file-bytes"),
  });
  const strict = startServer(undefined, ["--max-file-bytes=200", "--max-result-bytes=400"]);
  expect(await codeOf({ file: "a.c", source: " ".repeat(201) }, strict)).toBe("FileTooLarge");
  for (const command of ["parse", "query", "tree"]) {
    const { error } = await strict.ask({ command, file: "main.c", query: "(identifier) @id" });
    expect(error).toMatchObject({ code: "ResultTooLarge", hint: expect.stringContaining("--max-result-bytes") });
  }
  const many = folderWith(Object.fromEntries([..."abcdefgh"].map((name) => [`${name}.c`, ""])));
  expect(await codeOf({ command: "scan", paths: many }, strict)).toBe("ResultTooLarge");
  await strict.finish();
});

test("a 10 MB C file and a 5 MB one-line bundle", async () => {
  const body = `{\n${"  total += weigh(items[index], 42); /* one more item */\n".repeat(17)}}\n`;
  const amalgam = fileWith("all.c", Array.from({ length: 11_000 }, (_, n) => `int f${n}(int index) ${body}`).join(""));
  const statements = "if(a>b){c=a.map(x=>x+1)}else{c=[1,2,'three']}".repeat(4);
  const bundle = fileWith(
    "min.js",
    Array.from({ length: 26_000 }, (_, n) => `function f${n}(a,b){${statements}}`).join(""),
  );
  const timeoutMs = 100_000;
  expect((await server.ask({ command: "parse", file: amalgam, timeoutMs })).result.segmentCount).toBe(11_000);
  expect((await server.ask({ command: "parse", file: bundle, timeoutMs })).result.segmentCount).toBe(26_000);
  const query = '((identifier) @id (#eq? @id "f10999"))';
  expect((await server.ask({ command: "query", file: amalgam, query, timeoutMs })).result.captureCount).toBe(1);
});

test.each(["a.c", "a.js", "a.py", "a.ps1", "a.json"])("100,000 nested brackets in %s", async (file) => {
  for (const source of [`x = ${"(".repeat(1e5)}1${")".repeat(1e5)};`, "[".repeat(1e5)]) {
    for (const command of ["parse", "check", "query"]) {
      const { status, error } = await server.ask({ command, file, source, query: "(ERROR) @e", timeoutMs: 2000 });
      expect(["ok", "Timeout", "FileTooLarge", "ResultTooLarge"]).toContain(error?.code ?? status);
    }
  }
});

test("a regex that would backtrack for ever gets its right answer", async () => {
  const source = `${"a".repeat(60)}b = ${"a".repeat(60)}`;
  const { result } = await server.ask({
    command: "query",
    file: "a.py",
    source,
    query: '((identifier) @id (#match? @id "^(a+)+$"))',
  });
  expect(result.queryResults).toMatchObject([{ text: "a".repeat(60) }]);
});

test("a heredoc's name too long for the scanner's state is only a syntax error", async () => {
  const source = `def f; end\nx = <<${"é".repeat(300)}\nhi\n`;
  const { result } = await server.ask({ command: "parse", file: "a.rb", source });
  expect(result).toMatchObject({ segments: [{ name: "f" }], warnings: [{ code: "Unparsed" }] });
});

test("Markdown blocks nested past the scanner's buffer hide nothing around them", async () => {
  const staircase = (indent) => Array.from({ length: 400 }, (_, depth) => `${indent(depth)}- a`).join("\n");
  const nests = [
    ...[">", "> ", ">\t", "- ", "1. ", "> - ", "*\t"].map((marker) => `${marker.repeat(3000)}a`),
    staircase((depth) => "  ".repeat(depth)),
    staircase((depth) => "\t".repeat(depth >> 1) + "  ".repeat(depth & 1)),
  ];
  for (const nest of nests) {
    const { result } = await server.ask({ command: "parse", file: "a.md", source: `# A\n\n${nest}\n\n# B\n` });
    expect(result.segments.map(({ name }) => name)).toEqual(["A", "B"]);
  }
});

test("a worker whose heap has grown large is replaced", async () => {
  const own = startServer(undefined, ["--threads=1", "--cache-mb=0", "--log-level=warn"]);
  own.send({ command: "check", file: "a.json", source: "[]" });
  own.send({ command: "check", file: fileWith("large.json", `[${"[1],".repeat(700_000)}1]`), timeoutMs: 100_000 });
  own.send({ command: "check", file: "a.json", source: "[]" });
  expect((await own.finish()).map(({ result }) => result.valid)).toEqual([true, true, true]);
  expect(JSON.parse(own.stderr)).toMatchObject({ message: "worker replaced", reason: "its heap had grown large" });
});

test("a scanner that waits for ever at the end of half-typed code is let go", async () => {
  const source = "fun first() {}\n\nclass A {\n  val length\n    @JvmNam";
  const { result } = await server.ask({ command: "parse", file: "a.kt", source });
  expect(result).toMatchObject({ warnings: [{ code: "Unparsed" }] });
  expect(result.segments[0].name).toBe("first");
});

test("an input that cannot cross to a worker fails alone", async () => {
  const services = new Services({ ...defaultSettings(), threads: 1 });
  const good = { language: "c", query: "(identifier) @id" };
  const outcomes = await Promise.allSettled(
    [good, { ...good, query: () => {} }, good].map((input) => services.pool.run("validate", input)),
  );
  services.close();
  expect(outcomes.map(({ value, reason }) => value?.valid ?? reason.code)).toEqual([true, "Internal", true]);
});

test("a task that crashes, as a scanner's trap does, costs only its own request", async () => {
  const services = new Services({ ...defaultSettings(), threads: 1 });
  const good = { language: "c", query: "(identifier) @id" };
  const outcomes = await Promise.allSettled([good, null, good].map((input) => services.pool.run("validate", input)));
  services.close();
  expect(outcomes.map(({ value, reason }) => value?.valid ?? reason.message)).toEqual([
    true,
    expect.stringContaining("was restarted"),
    true,
  ]);
});
