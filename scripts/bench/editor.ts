// From an edit to its diagnostics, through `loraxd lsp`, against a full parse of the same text.
import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { createProtocolConnection, type PublishDiagnosticsParams } from "vscode-languageserver/node";
import { Engine } from "../../src/core/language/engine.ts";
import { parseSource } from "../../src/core/syntax/parse.ts";
import { readAsset } from "../../src/host/read-asset.ts";
import { binaryPath } from "../build/compile.ts";
import { demand, median, printHeader, printRow, ratios, rounded, verdict, withSpread } from "./support/figures.ts";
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
function joinedLines(engine: Engine, spec: TreeSpec): string[] {
  const lines: string[] = [];
  for (const file of installTree(spec).files.filter((name) => name.endsWith(spec.extensions[0] ?? ""))) {
    const own = readFileSync(file, "utf8").trimEnd().split(/\r?\n/);
    if (lines.length + own.length > lineCount * 1.01) continue;
    const { tree } = parseSource(engine.grammar(spec.language), { file, text: `${own.join("\n")}\n` });
    if (!tree.rootNode.hasError) lines.push(...own);
    tree.delete();
    if (lines.length >= lineCount) break;
  }
  return lines;
}

/** The parse alone, warm, with no protocol around it. */
function fullParseMs(engine: Engine, language: string, text: string): number {
  const started = performance.now();
  parseSource(engine.grammar(language), { file: "", text }).tree.delete();
  return performance.now() - started;
}

/** Rows before which a statement can stand, spread over the file. The last comes first, so that no edit moves one. */
function rowsToTypeAt(lines: readonly string[]): number[] {
  const fits = (row: number): boolean =>
    /^\s+return \w+;?$/.test(lines[row] ?? "") && /[;:{]$/.test(lines[row - 1] ?? "");
  const rows = [...lines.keys()].filter(fits);
  return Array.from(
    { length: places },
    (_, place) => rows[Math.floor((rows.length * (place + 0.5)) / places)] ?? 0,
  ).reverse();
}

async function measure(engine: Engine, spec: TreeSpec): Promise<void> {
  const lines = joinedLines(engine, spec);
  const text = `${lines.join("\n")}\n`;
  const editor = new Editor();
  await editor.start();
  const { errors } = await editor.open(spec.language, text);
  const edits: (Timed & { fullMs: number })[] = [];
  for (const row of rowsToTypeAt(lines)) {
    // Taken again at each place, which cancels the drift of a shared machine.
    const fullMs = fullParseMs(engine, spec.language, text);
    const type = async (column: number, keys: Iterable<string>): Promise<void> => {
      for (const key of keys) edits.push({ ...(await editor.insert(row, column++, key)), fullMs });
    };
    const indent = /^\s*/.exec(lines[row] ?? "")?.[0] ?? "";
    await type(0, [`${indent}${spec.language === "python" ? "" : ";"}\n`]);
    await type(indent.length, statement);
    await type(indent.length + 1, "a_longer_");
  }
  editor.stop();
  for (const faulty of [false, true]) {
    const chosen = edits.filter((edit) => edit.errors > 0 === faulty);
    demand(errors === 0 && chosen.length > places, `the ${spec.title} file has the wrong syntax errors`);
    const [times, full] = [chosen.map(({ ms }) => ms), chosen.map(({ fullMs }) => fullMs)];
    const share = median(ratios(times, full));
    const title = `${spec.title}, ${rounded(lines.length)} lines, ${faulty ? "with a" : "no"} syntax error`;
    printRow(title, withSpread(times), rounded(median(full)), rounded(share), verdict("under 0.2", share < 0.2));
  }
}

export async function run(): Promise<void> {
  const engine = await Engine.create(readAsset);
  printHeader("typing in", "edit to diagnostics, ms", "full parse, ms", "share", "target");
  for (const spec of treeSpecs) await measure(engine, spec);
}
