import { Parser } from "web-tree-sitter";
import { hooks } from "#hooks";
import type { LanguageId } from "#languages";
import { findLanguage } from "./detect.ts";
import { Grammar, type ReadAsset } from "./grammar.ts";

/**
 * The tree-sitter runtime and the grammars loaded so far.
 *
 * ```ts
 * const engine = await Engine.create(readAsset);
 * const { segments } = outline(engine, engine.grammar("c"), { text: "int f() {}", file: "f.c" });
 * ```
 */
export class Engine {
  readonly #readAsset: ReadAsset;
  readonly #grammars = new Map<string, Grammar>();
  readonly #memory: WebAssembly.Memory;

  private constructor(readAsset: ReadAsset, memory: WebAssembly.Memory) {
    this.#readAsset = readAsset;
    this.#memory = memory;
  }

  static async create(readAsset: ReadAsset): Promise<Engine> {
    runtime ??= startRuntime(readAsset);
    return new Engine(readAsset, await runtime);
  }

  /** The size of the WASM heap, which grows and never shrinks. */
  get heapBytes(): number {
    return this.#memory.buffer.byteLength;
  }

  /** The grammar of a language id or alias, loaded on first use. */
  grammar(language: string): Grammar {
    const facts = findLanguage(language);
    let grammar = this.#grammars.get(facts.id);
    if (!grammar) {
      grammar = new Grammar(facts, hooks[facts.id as LanguageId] ?? {}, this.#readAsset);
      this.#grammars.set(facts.id, grammar);
    }
    return grammar;
  }
}

/** web-tree-sitter keeps one runtime for each thread. */
let runtime: Promise<WebAssembly.Memory> | undefined;

async function startRuntime(readAsset: ReadAsset): Promise<WebAssembly.Memory> {
  // The sizes, in pages, that the runtime was linked for.
  const wasmMemory = new WebAssembly.Memory({ initial: 512, maximum: 32768 });
  const silent = (): void => {};
  await Parser.init({ wasmMemory, wasmBinary: readAsset("runtime.wasm"), print: silent, printErr: silent });
  return wasmMemory;
}
