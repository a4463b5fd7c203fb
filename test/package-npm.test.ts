// The npm package, installed elsewhere, as docs/install.md says.
import { beforeAll, describe, expect, test } from "bun:test";
import { spawn, spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { fromRoot } from "../scripts/build/root.ts";
import { outputOf } from "../scripts/corpus/output-of.ts";
import { commands } from "../src/commands/table.ts";
import { startDaemon } from "./support/daemon.ts";
import { examplesIn } from "./support/examples.ts";
import { folderWith } from "./support/folder.ts";
import { posix } from "./support/platform.ts";
import { casesFolder, denoPath, startServer } from "./support/server.ts";

const minutes = 60_000;
const mainC = readFileSync(join(casesFolder, "main.c"));
const outline = /function add.*function main/s;

/** A user's shell: nothing inherited from `npm test`, and no compiler that works. */
const env = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_)|INIT_CWD)/.test(name))),
  npm_config_local_prefix: undefined,
  npm_config_audit: "false",
  CC: "false",
  CXX: "false",
};
const shell = (script, cwd) => outputOf("bash", ["-ec", script], { cwd, env });
const newProject = () => folderWith({ "package.json": '{ "type": "module" }', "main.c": mainC });

describe.if(posix)("installed from npm pack", () => {
  const project = newProject();
  const installed = join(project, "node_modules", "loraxd");
  const [installExample, scriptExample, ...otherExamples] = examplesIn("install.md", "sh");
  let installOutput = "";

  beforeAll(() => {
    shell(`npm pack --pack-destination '${project}'`, fromRoot());
    installOutput = shell(`export npm_config_offline=true\n${installExample}`, project);
  }, 10 * minutes);

  test("it gives a loraxd command, all of whose subcommands load", () => {
    expect(installOutput).toMatch(outline);
    for (const name of Object.keys(commands)) {
      expect(outputOf("node", [join(installed, "dist/node/main.js"), name, "--help"])).toContain(`loraxd ${name}`);
    }
    expect(otherExamples).toEqual([]);
  });

  test("the bundle runs under Deno, which compiles it", () => {
    const args = ["run", "--no-check", "--no-config", "--no-npm", "--allow-all", "main.js", "outline", "main.c"];
    const folder = folderWith({ "main.c": mainC, "package.json": '{ "type": "module" }' });
    cpSync(join(installed, "dist", "node"), folder, { recursive: true });
    expect(outputOf(denoPath, args, { cwd: folder })).toMatch(outline);
  });

  test("the exports work, and their types catch mistakes", () => {
    const [example] = examplesIn("install.md", "js");
    writeFileSync(join(project, "example.js"), example);
    expect(shell("node example.js", project)).toBe("[ 'add', 'main' ]\nfalse\n");

    const mistakes = `
      import type { Segment } from "loraxd/client";
      import { connectDaemon } from "loraxd/daemon";
      // @ts-expect-error A folder is named by a string.
      await (await connectDaemon()).openWorkspace(1);
      const first: Segment | undefined = segments[0];
      // @ts-expect-error A line is a number.
      first?.startLine.length;
      // @ts-expect-error A query request needs a query.
      await client.request("query", { file: "main.c" });
      // @ts-expect-error There is no such command.
      await client.request("prase", {});
      // @ts-expect-error A check has no segments.
      core.check({ file: "main.c" }).segments;`;
    writeFileSync(join(project, "typed.ts"), example + mistakes);
    const tsc = [fromRoot("node_modules", "typescript", "bin", "tsc"), "--strict", "--noEmit", "--module", "nodenext"];
    const { stdout, status } = spawnSync("node", [...tsc, "typed.ts"], { cwd: project, encoding: "utf8" });
    expect([stdout, status]).toEqual(["", 0]);
  });

  test("its daemon serves REST, and gRPC to its own client", async () => {
    const daemon = await startDaemon(project, [], { command: ["node", join(installed, "dist/node/main.js")] });
    try {
      expect(await daemon.post("parse", { file: "main.c" })).toMatchObject({ status: 200 });
      const script = `
        import { connectDaemon } from "loraxd/daemon";
        const daemon = await connectDaemon({ socket: process.argv[1] });
        console.log(JSON.stringify(await daemon.openWorkspace(".")));
        daemon.close();`;
      const socket = daemon.child.spawnargs.find((arg) => arg.startsWith("--socket=")).slice("--socket=".length);
      const printed = outputOf("node", ["--input-type=module", "-e", script, socket], { cwd: project });
      expect(JSON.parse(printed)).toMatchObject({ root: project });
    } finally {
      await daemon.stop();
    }
  });

  const framed = (text) => `Content-Length: ${text.length}\r\n\r\n${text}`;
  const clientInfo = { name: "test", version: "1" };
  const params = { protocolVersion: "2025-06-18", processId: null, rootUri: null, capabilities: {}, clientInfo };
  const initialize = JSON.stringify({ jsonrpc: "2.0", id: 1, method: "initialize", params });
  const dapInitialize = { seq: 1, type: "request", command: "initialize", arguments: { adapterID: "loraxd" } };

  test.each([
    ["mcp", `${initialize}\n`, '"serverInfo"'],
    ["lsp", framed(initialize), '"documentSymbolProvider"'],
    ["dap", framed(JSON.stringify(dapInitialize)), '"success":true'],
  ])("loraxd %s greets a client", async (name, greeting, expected) => {
    const child = spawn("node", [join(installed, "dist/node/main.js"), name], { cwd: project });
    child.stdin.write(greeting);
    let printed = "";
    for await (const chunk of child.stdout) {
      printed += chunk;
      if (printed.includes("}")) break;
    }
    child.kill();
    expect(printed).toContain(expected);
  });

  test("streaming_query_parser.js serves the protocol wherever it is copied", async () => {
    expect(JSON.parse(shell(scriptExample, project)).result.segmentCount).toBe(2);
    for (const files of [{}, { "package.json": '{ "type": "commonjs" }' }]) {
      const script = join(folderWith(files), "a parser #1.js");
      cpSync(join(project, "streaming_query_parser.js"), script);
      const server = startServer(["node", script]);
      server.send(
        { command: "ping" },
        { command: "query", file: "main.c", query: "(function_definition name: (identifier) @func)" },
        { command: "parse", file: "py-decorated.py" },
        { command: "shutdown" },
      );
      const [pong, queried, parsed, farewell] = await server.finish();
      expect([pong.status, queried.result.captureCount, parsed.result.language]).toEqual(["pong", 2, "python"]);
      expect([farewell.status, await server.exited, server.stderr]).toEqual(["shutdown", 0, ""]);
    }
  });
});

test.if(posix)(
  "installed from a git URL, it builds itself with no compiler",
  () => {
    // A repository of the working tree, so that changes are tested before they are committed.
    const repository = folderWith();
    for (const name of readdirSync(fromRoot())) {
      const isSource = ![".git", "node_modules", "dist", "generated"].includes(name);
      if (isSource) cpSync(fromRoot(name), join(repository, name), { recursive: true });
    }
    shell(
      "git init -q; git add .; git -c user.name=test -c user.email=test@example.invalid commit -qm test",
      repository,
    );
    const script = `npm install --prefer-offline 'git+${pathToFileURL(repository)}'\nnpx --offline loraxd outline main.c`;
    expect(shell(script, newProject())).toMatch(outline);
  },
  15 * minutes,
);
