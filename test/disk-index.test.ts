import { Database } from "bun:sqlite";
import { describe, expect, test } from "bun:test";
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import * as fs from "node:fs";
import { join } from "node:path";
import { folderWith, settled } from "./support/folder.ts";
import { posix } from "./support/platform.ts";
import { seeded } from "./support/random.ts";
import { binaryPath, runtimes, startServer } from "./support/server.ts";

async function project(count = 4, lines = 1) {
  const body = "    step()\n".repeat(lines);
  const files = Object.fromEntries(Array.from({ length: count }, (_, n) => [`lib/m${n}.py`, `def f${n}():\n${body}`]));
  const root = folderWith({ ...files, LICENSE: "Free.\n", "half.py": "def g(:\n", "é.ps1": "function Né { step }" });
  const home = join(folderWith(), "indexes");
  await settled(join(root, "é.ps1"));
  const options = { cwd: root, encoding: "utf8", maxBuffer: 2 ** 28, env: { ...process.env, LORAXD_INDEX_DIR: home } };
  const runWith = ([program, ...first], ...args) => spawnSync(program, [...first, ...args], options);
  const run = (...args) => runWith([binaryPath], ...args);
  const answer = (...args) => {
    const { status, stdout, stderr } = run(...args);
    return { status, stdout: stdout.replace(/"parseTime":[\d.]+/g, ""), stderr };
  };
  const indexFile = () => join(home, fs.readdirSync(home).sort()[0]);
  const status = () => JSON.parse(run("index", "--status", "--json").stdout);
  return { root, home, options, run, runWith, answer, indexFile, status };
}

/** A record keeps the time of its parse, so equal times show that nothing was parsed again. */
const timesIn = ({ stdout }) => stdout.match(/"parseTime":[\d.]+/g);

test("nothing is stored until a folder is indexed, or after it is dropped", async () => {
  const { run, home } = await project();
  run("outline");
  expect(fs.existsSync(home)).toBe(false);
  expect(run("index", "--status")).toMatchObject({ status: 1, stdout: "No index.\n" });
  expect(run("index").status).toBe(0);
  expect(run("index", "lib", "--drop").stderr).toContain("only a part of the index of");
  expect(run("index", "--drop").stdout).toContain("dropped");
  run("outline");
  expect(fs.readdirSync(home)).toEqual([]);
});

describe.each(runtimes)("under %s", (_name, command) => {
  test("a new process answers from the index, unless --no-index", async () => {
    const { runWith, home, root, indexFile } = await project();
    const made = JSON.parse(runWith(command, "index", "--json").stdout);
    expect(made).toMatchObject({ root, files: 7, formatVersion: 1 });
    const times = timesIn(runWith(command, "outline", "--json"));
    expect(times).toHaveLength(6);
    expect(timesIn(runWith(command, "outline", "--json"))).toEqual(times);
    expect(timesIn(runWith(command, "outline", "--json", "--no-index"))).not.toEqual(times);
    if (posix) expect([home, indexFile()].map((path) => fs.statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  });
});

test("the answers are those without it, also under other settings", async () => {
  const { run, answer } = await project();
  run("index");
  for (const args of [
    ["outline", "--json"],
    ["outline", "--detail", "--json"],
    ["outline", "-l", "powershell"],
    ["outline", "--encoding", "windows-1252"],
    ["outline", "--max-file-bytes", "10"],
    ["outline", "LICENSE", "lib"],
    ["calls", "--name", "step"],
    ["symbols", "f"],
    ["check"],
    ["check"],
  ]) {
    expect(answer(...args)).toEqual(answer(...args, "--no-index"));
  }
});

test("every mode keeps it current, and a change that keeps the size and the time is seen", async () => {
  const { run, root, options, status } = await project();
  const server = startServer([binaryPath], [], options);
  await server.ask({ command: "parse", file: "lib/m1.py" });
  run("index");
  const [changed, { mtime }] = [join(root, "lib/m0.py"), fs.statSync(join(root, "lib/m0.py"))];
  fs.writeFileSync(changed, fs.readFileSync(changed, "utf8").replace("f0", "h0"));
  fs.utimesSync(changed, mtime, mtime);
  await settled(changed);
  const { result } = await server.ask({ command: "parse", file: "lib/m0.py" });
  await server.finish();
  expect(result.segments[0].name).toBe("h0");
  expect(JSON.parse(run("outline", "lib/m0.py", "--json").stdout).parseTime).toBe(result.parseTime);
  fs.rmSync(changed);
  expect(run("outline").stdout).not.toContain("h0");
  run("index");
  expect(status().files).toBe(6);
});

test("no damage changes an answer, and indexing again mends it", async () => {
  const { run, answer, indexFile, status } = await project(40);
  const right = answer("outline", "--detail", "--no-index");
  run("index");
  const whole = fs.readFileSync(indexFile());
  const random = seeded(12);
  const scattered = () => {
    const bytes = Buffer.from(whole);
    for (let count = 0; count < 150; count++) bytes[random.below(bytes.length)] ^= 1 << (count % 8);
    return bytes;
  };
  const renamed = Buffer.from(whole.toString("latin1").replaceAll('"f1"', '"x1"'), "latin1");
  const damaged = [
    renamed,
    "",
    "no database",
    whole.subarray(0, whole.length / 2),
    ...Array.from({ length: 5 }, scattered),
  ];
  for (const bytes of damaged) {
    fs.writeFileSync(indexFile(), bytes);
    expect(answer("outline", "--detail")).toEqual(right);
  }
  expect(run("index").status).toBe(0);
  expect(status().files).toBe(43);
});

test("an index of another format is passed by, and one that is locked too", async () => {
  const { run, answer, indexFile, status } = await project();
  const right = answer("outline");
  run("index");
  const other = new Database(indexFile());
  other.run("BEGIN EXCLUSIVE");
  expect(answer("outline")).toEqual(right);
  other.run("PRAGMA user_version = 99; COMMIT");
  other.close();
  expect(answer("outline")).toEqual(right);
  expect(status().problem).toContain("format 99");
  run("index");
  expect(status()).toMatchObject({ files: 7, formatVersion: 1 });
});

test("processes share it, and one that is killed leaves it usable", async () => {
  const { run, answer, options, status, indexFile, home } = await project(300, 200);
  const right = answer("calls", "--caller", "f7", "--no-index");
  const killed = spawn(binaryPath, ["index"], options);
  const hasRecords = () =>
    fs.existsSync(home) && fs.readdirSync(home).length > 0 && fs.statSync(indexFile()).size > 50_000;
  const gone = once(killed, "exit");
  while (!hasRecords()) await Bun.sleep(2);
  killed.kill("SIGKILL");
  await gone;
  expect(answer("calls", "--caller", "f7")).toEqual(right);
  const codes = await Promise.all([1, 2, 3].map(() => once(spawn(binaryPath, ["index"], options), "exit")));
  expect(codes.map(([code]) => code)).toEqual([0, 0, 0]);
  expect(status().files).toBe(303);
  expect(answer("calls", "--caller", "f7")).toEqual(right);

  expect(run("index", "--max-mb", "1").stdout).toContain("it is full");
  expect(answer("calls", "--caller", "f299")).toEqual(answer("calls", "--caller", "f299", "--no-index"));
  expect(fs.statSync(indexFile()).size).toBeLessThanOrEqual(2 ** 20);
});

test("it never lies inside the sources", async () => {
  const { root, options } = await project();
  const inside = { ...options, env: { ...options.env, LORAXD_INDEX_DIR: "lib/.index" } };
  expect(spawnSync(binaryPath, ["index"], inside)).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("inside the folder"),
  });
  expect(fs.existsSync(join(root, "lib/.index"))).toBe(false);
});

if (posix) {
  test("a folder that others can write to is neither read nor written", async () => {
    const { run, home } = await project();
    run("index");
    const times = timesIn(run("outline", "--json"));
    fs.chmodSync(home, 0o777);
    expect(timesIn(run("outline", "--json"))).not.toEqual(times);
    expect(run("index").stderr).toContain("Another user could put a false index");
  });

  test("when it cannot grow, reading goes on and indexing says so", async () => {
    const { run, runWith, answer } = await project(100, 20);
    const limited = ["sh", "-c", 'trap "" XFSZ; ulimit -f 128; exec "$0" "$@"', binaryPath];
    expect(runWith(limited, "index")).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("Cannot write the index"),
    });
    expect(runWith(limited, "calls").stdout).toBe(answer("calls", "--no-index").stdout);
    expect(run("index").status).toBe(0);
  });
}
