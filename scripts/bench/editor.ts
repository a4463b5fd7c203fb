// From an edit to its diagnostics, through `loraxd lsp`, against a full parse of the same text.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createProtocolConnection, type PublishDiagnosticsParams } from "vscode-languageserver/node";
import { Engine } from "../../src/core/engine.ts";
import { parseSource } from "../../src/core/parse.ts";
import { readAsset } from "../../src/host/read-asset.ts";
import { binaryPath } from "../build/compile.ts";
import { demand, median, printHeader, printRow, rounded, verdict, withSpread } from "./support/figures.ts";
import { installTree, type TreeSpec, treeSpecs } from "./support/trees.ts";

const lineCount = 10_000;
const places = 6;
/** Typed key by key on a new line. Until its last key, the file has a syntax error. */
const statement = "(total + add(first, items[1]))";

class Editor {
  readonly #child = spawn(binaryPath, ["lsp"]);
  readonly #connection = createProtocolConnection(this.#child.stdout, this.#child.stdin);
  readonly #uri = "untitled:bench";
  #version = 0;
  #onDiagnostics: (count: number) => void = () => {};

  async start(): Promise<void> {
    this.#connection.onNotification("textDocument/publishDiagnostics", (params: PublishDiagnosticsParams) => {
      if (params.version === this.#version) this.#onDiagnostics(params.diagnostics.length);
    });
    this.#connection.listen();
    await this.#connection.sendRequest("initialize", { capabilities: {} });
  }

  open(languageId: string, text: string): Promise<Timed> {
    return this.#timed("didOpen", { textDocument: { uri: this.#uri, languageId, version: ++this.#version, text } });
  }

  insert(line: number, character: number, text: string): Promise<Timed> {
    const range = { start: { line, character }, end: { line, character } };
    const textDocument = { uri: this.#uri, version: ++this.#version };
    return this.#timed("didChange", { textDocument, contentChanges: [{ range, text }] });
  }

  stop(): void {
    this.#child.kill();
  }

  #timed(method: string, params: object): Promise<Timed> {
    return new Promise((resolve) => {
      const started = performance.now();
      this.#onDiagnostics = (errors) => resolve({ ms: performance.now() - started, errors });
      void this.#connection.sendNotification(`textDocument/${method}`, params);
    });
  }
}

interface Timed {
  ms: number;
  errors: number;
}

/** Real files that parse without an error, joined up to the number of lines. */
function joinedFiles(engine: Engine, spec: TreeSpec): string {
  let text = "";
  for (const file of installTree(spec).files.filter((name) => name.endsWith(spec.extensions[0] ?? ""))) {
    const next = `${readFileSync(file, "utf8").trimEnd()}\n`;
    const lines = (text + next).split("\n").length;
    if (lines > lineCount * 1.01) continue;
    const { tree } = parseSource(engine.grammar(spec.language), { file, text: next });
    if (!tree.rootNode.hasError) text += next;
    tree.delete();
    if (text.split("\n").length >= lineCount) break;
  }
  return text;
}

/** The parse alone, warm, with no protocol around it. */
function fullParseMs(engine: Engine, language: string, text: string): number {
  const times = Array.from({ length: 5 }, () => {
    const started = performance.now();
    parseSource(engine.grammar(language), { file: "", text }).tree.delete();
    return performance.now() - started;
  });
  return median(times);
}

async function measure(engine: Engine, spec: TreeSpec): Promise<void> {
  const text = joinedFiles(engine, spec);
  const lines = text.split("\n");
  const full = fullParseMs(engine, spec.language, text);
  const editor = new Editor();
  await editor.start();
  const { errors } = await editor.open(spec.language, text);
  const returns = lines.flatMap((line, row) =>
    /^\s+return \w+;?$/.test(line) && /[;:{]$/.test(lines[row - 1] ?? "") ? [row] : [],
  );
  const edits: Timed[] = [];
  // From the bottom up, so that the rows above stay right.
  for (let place = places - 1; place >= 0; place--) {
    const row = returns[Math.floor((returns.length * (place + 0.5)) / places)] ?? 0;
    const indent = /^\s*/.exec(lines[row] ?? "")?.[0] ?? "";
    edits.push(await editor.insert(row, 0, `${indent}${spec.language === "python" ? "" : ";"}\n`));
    for (const [index, key] of [...statement].entries())
      edits.push(await editor.insert(row, indent.length + index, key));
    for (const [index, key] of [..."and_more"].entries())
      edits.push(await editor.insert(row, indent.length + 1 + index, key));
  }
  editor.stop();
  for (const faulty of [false, true]) {
    const times = edits.filter((edit) => edit.errors > 0 === faulty).map(({ ms }) => ms);
    demand(errors === 0 && times.length > places, `the ${spec.title} file has the wrong syntax errors`);
    const share = median(times) / full;
    const title = `${spec.title}, ${rounded(lines.length)} lines, ${faulty ? "with a" : "no"} syntax error`;
    printRow(title, withSpread(times), rounded(full), rounded(share), verdict("under 0.2", share < 0.2));
  }
}

export async function run(): Promise<void> {
  const engine = await Engine.create(readAsset);
  printHeader("typing in", "edit to diagnostics, ms", "full parse, ms", "share", "target");
  for (const spec of treeSpecs) await measure(engine, spec);
}
