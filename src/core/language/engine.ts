import { hooks } from "#hooks";
import type { LanguageId } from "#languages";
import { startRuntime } from "../syntax/runtime.ts";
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
    await startRuntime(() => compileAsset("runtime.wasm"));
    return new Engine(readAsset, compileAsset);
  }

  /** The grammar of a language id or alias, loaded on first use. */
  grammar(language: string): Grammar {
    const manifest = findLanguage(language);
    let grammar = this.#grammars.get(manifest.id);
    if (!grammar) {
      grammar = new Grammar(
        manifest,
        hooks[manifest.id as LanguageId] ?? {},
        this.#readAsset,
        this.#compileAsset(`${manifest.id}.wasm`),
      );
      this.#grammars.set(manifest.id, grammar);
    }
    return grammar;
  }
}
