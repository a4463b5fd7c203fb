// Starts our build of tree-sitter's runtime, from the folder runtime/, under web-tree-sitter's JavaScript.
import { type Language, Parser, Query } from "web-tree-sitter";

/**
 * The heap's first size, in 64 KiB pages. It is small because the garbage collector counts the heap as live data,
 * and lets garbage pile up in proportion.
 */
const initialHeapPages = 64;
const maxHeapPages = 32768;

/** The parts of Emscripten's module object that we use. It fills in the object that it is given. */
interface Emscripten {
  HEAP32: Int32Array;
  getValue(address: number, type: string): number;
  setValue(address: number, value: number, type: string): void;
}

/** What our build exports beyond the published one. */
interface OwnExports {
  freedScanners(): number;
  analysisOfNewestQuery(): number;
}

/** What runtime/runtime.h imports. */
const ownImports = {
  scannerIsStuck(): never {
    throw new Error("the grammar's scanner does not stop at the end of the text");
  },
  /** Bun can end a thread only while it runs JavaScript. */
  allowInterruption(): void {},
};

/** web-tree-sitter keeps one runtime for each thread. */
let started: Promise<void> | undefined;
let heap: WebAssembly.Memory | undefined;
let own: OwnExports;

/** The size of this thread's WASM heap, which grows and never shrinks. */
export function wasmHeapBytes(): number {
  return heap?.buffer.byteLength ?? 0;
}

/** This thread's WASM heap as it is now. The view goes stale when the heap grows. */
export function wasmHeap(): Uint8Array {
  return new Uint8Array(heap?.buffer ?? new ArrayBuffer(0));
}

/**
 * A query's text, with a last line that holds what the runtime learns about it from the language's parse table.
 * The runtime then skips that work, which is nearly all of compiling. The line fits only this build of the language.
 */
export function withAnalysis(language: Language, text: string): string {
  const query = new Query(language, text);
  const start = own.analysisOfNewestQuery();
  query.delete();
  const bytes = wasmHeap();
  return text + new TextDecoder().decode(bytes.subarray(start, bytes.indexOf(0, start)));
}

/** How often this thread has freed a scanner that waited for a closing character at the end of the text. */
export function freedScanners(): number {
  return own.freedScanners();
}

/** Starts this thread's tree-sitter runtime, unless it runs already. */
export function startRuntime(compile: () => WebAssembly.Module): Promise<void> {
  started ??= start(compile());
  return started;
}

async function start(module: WebAssembly.Module): Promise<void> {
  heap = new WebAssembly.Memory({ initial: initialHeapPages, maximum: maxHeapPages });
  const options = {
    wasmMemory: heap,
    instantiateWasm: (imports: WebAssembly.Imports, done: (instance: object, module: object) => void): void => {
      const instance = new WebAssembly.Instance(module, { ...imports, loraxd: ownImports });
      own = instance.exports as unknown as OwnExports;
      done(instance, module);
    },
    print: (): void => {},
    printErr: (): void => {},
  };
  await Parser.init(options);
  shortcutIntegers(options as unknown as Emscripten);
}

/** Each look at a node moves five integers through these, and the originals interpret `type` every time. */
function shortcutIntegers(emscripten: Emscripten): void {
  const { getValue, setValue } = emscripten;
  emscripten.getValue = (address, type) =>
    type === "i32" ? (emscripten.HEAP32[address >> 2] as number) : getValue(address, type);
  emscripten.setValue = (address, value, type) => {
    if (type === "i32") emscripten.HEAP32[address >> 2] = value;
    else setValue(address, value, type);
  };
}
