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

  private constructor(readAsset: ReadAsset) {
    this.#readAsset = readAsset;
  }

  static async create(readAsset: ReadAsset): Promise<Engine> {
    runtime ??= startRuntime(readAsset);
    await runtime;
    return new Engine(readAsset);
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
let runtime: Promise<void> | undefined;
let heap: WebAssembly.Memory | undefined;

/** The size of this thread's WASM heap, which grows and never shrinks. */
export function wasmHeapBytes(): number {
  return heap?.buffer.byteLength ?? 0;
}

function startRuntime(readAsset: ReadAsset): Promise<void> {
  // The sizes, in pages, that the runtime was linked for.
  heap = new WebAssembly.Memory({ initial: 512, maximum: 32768 });
  const silent = (): void => {};
  return Parser.init({ wasmMemory: heap, wasmBinary: readAsset("runtime.wasm"), print: silent, printErr: silent });
}
