import { afterEach, expect } from "bun:test";
import { spawn } from "node:child_process";
import { basename } from "node:path";
import { DebugClient } from "@vscode/debugadapter-testsupport";
import { binaryPath } from "../../scripts/build/compile.ts";
import { folderWith } from "../support/folder.ts";

export const threadId = 1;

export const files = {
  "calls.scm": `; Definitions
(function_definition
  name: (identifier) @name
  body: (block) @body)

((call function: (identifier) @callee)
 (#eq? @callee "print"))
`,
  "src/a.py": `def add(a, b):
    return a + b

class Greeter:
    def greet(self):
        print("😀", len(self))
`,
  "src/b.py": "def one(): pass\ndef two(): pass\n",
  "src/notes.txt": "def none(): pass\n",
};

/** Gives `start`, whose adapters are ended after each test of the calling file. */
export function adapters() {
  const children = [];
  afterEach(() => {
    for (const child of children.splice(0)) child.kill();
  });
  return async (contents = files, { initialize = {}, command = [binaryPath], flags = [] } = {}) => {
    const child = spawn(command[0], [...command.slice(1), "dap", ...flags]);
    children.push(child);
    const client = new Client(child, folderWith(contents));
    client.capabilities = (await client.initializeRequest({ adapterID: "loraxd", ...initialize })).body;
    return client;
  };
}

/** The protocol's own test client, with shorthands. */
class Client extends DebugClient {
  printed = "";

  constructor(child, folder) {
    super("", "", "loraxd");
    this.defaultTimeout = 100_000;
    this.child = child;
    this.folder = folder;
    this.exited = new Promise((resolve) => child.on("close", resolve));
    this.connect(child.stdout, child.stdin);
    this.on("output", ({ body }) => {
      this.printed += body.output;
    });
  }

  prepare(args = {}) {
    const query = "query" in args ? {} : { queryFile: "calls.scm" };
    return this.launchRequest({ cwd: this.folder, paths: ["src"], ...query, ...args });
  }

  async breakAt(file, ...breakpoints) {
    const source = { path: `${this.folder}/${file}` };
    return (await this.setBreakpointsRequest({ source, breakpoints })).body.breakpoints;
  }

  /** Sends a request that lets the query run, and tells where it next stops, or gives "end". */
  async go(command) {
    const event = new Promise((resolve) => this.once("stopped", resolve).once("terminated", resolve));
    await this.send(command, { threadId });
    const { event: name, body } = await event;
    this.removeAllListeners("stopped").removeAllListeners("terminated");
    if (name === "terminated") return "end";
    this.stop = body;
    return `${body.reason} ${show((await this.frames())[0])}`;
  }

  /** Every stop from the start to the end, with one kind of step between them. */
  async allStops(command = "continue") {
    const stops = [];
    for (let stop = await this.go("configurationDone"); stop !== "end"; stop = await this.go(command)) stops.push(stop);
    return stops;
  }

  async frames() {
    return (await this.stackTraceRequest({ threadId })).body.stackFrames;
  }

  async members({ variablesReference }, more = {}) {
    return (await this.variablesRequest({ variablesReference, ...more })).body.variables;
  }

  async scope(name, depth = 0) {
    const { scopes } = (await this.scopesRequest({ frameId: (await this.frames())[depth].id })).body;
    return scopes.find((scope) => scope.name === name);
  }

  async ask(expression, depth = 0) {
    return (await this.evaluateRequest({ expression, frameId: (await this.frames())[depth].id })).body;
  }

  async refuses(command, args, message) {
    expect(await this.send(command, args).catch((error) => error.message)).toContain(message);
  }
}

export function show({ name, source, line, column }) {
  return `${name} ${basename(source.path ?? source.name)}:${line}:${column}`;
}

export function valuesOf(variables) {
  return Object.fromEntries(variables.map(({ name, value }) => [name, value]));
}
