import { Parser } from "web-tree-sitter";
import { hooks } from "#hooks";
import type { LanguageId } from "#languages";
import { findLanguage } from "./detect.ts";
import { Grammar, type ReadAsset } from "./grammar.ts";

/** Gives a WASM asset, such as `c.wasm`, compiled. */
export type CompileAsset = (name: string) => WebAssembly.Module;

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
  readonly #compileAsset: CompileAsset;
  readonly #grammars = new Map<string, Grammar>();

  private constructor(readAsset: ReadAsset, compileAsset: CompileAsset) {
    this.#compileAsset = compileAsset;
    this.#readAsset = readAsset;
  }

  /** Threads that pass each other their modules through `compileAsset` also share the machine code. */
  static async create(
    readAsset: ReadAsset,
    compileAsset: CompileAsset = (name) => new WebAssembly.Module(readAsset(name)),
  ): Promise<Engine> {
    runtime ??= startRuntime(compileAsset("runtime.wasm"));
    await runtime;
    return new Engine(readAsset, compileAsset);
  }

  /** The grammar of a language id or alias, loaded on first use. */
  grammar(language: string): Grammar {
    const facts = findLanguage(language);
    let grammar = this.#grammars.get(facts.id);
    if (!grammar) {
      grammar = new Grammar(
        facts,
        hooks[facts.id as LanguageId] ?? {},
        this.#readAsset,
        this.#compileAsset(`${facts.id}.wasm`),
      );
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

function startRuntime(module: WebAssembly.Module): Promise<void> {
  // The sizes, in pages, that the runtime was linked for.
  heap = new WebAssembly.Memory({ initial: 512, maximum: 32768 });
  const silent = (): void => {};
  const instantiateWasm = (
    imports: WebAssembly.Imports,
    done: (instance: WebAssembly.Instance, module: WebAssembly.Module) => void,
  ): void => done(new WebAssembly.Instance(module, imports), module);
  return Parser.init({ wasmMemory: heap, instantiateWasm, print: silent, printErr: silent });
}
