import { Parser } from "web-tree-sitter";

/**
 * The heap's first size, in 64 KiB pages. The build lowers the runtime's own minimum, 32 MiB, to this: the garbage
 * collector counts the heap as live data, and lets garbage pile up in proportion.
 */
export const initialHeapPages = 64;
const maxHeapPages = 32768;

/** The parts of Emscripten's module object that we use. It fills in the object that it is given. */
interface Emscripten {
  HEAP32: Int32Array;
  getValue(address: number, type: string): number;
  setValue(address: number, value: number, type: string): void;
}

/** web-tree-sitter keeps one runtime for each thread. */
let started: Promise<void> | undefined;
let heap: WebAssembly.Memory | undefined;
let emscripten: Emscripten;
let functionTable: WebAssembly.Table;

/** The size of this thread's WASM heap, which grows and never shrinks. */
export function wasmHeapBytes(): number {
  return heap?.buffer.byteLength ?? 0;
}

/** The heap as 32-bit integers. The view goes stale when the heap grows. */
export function heapWords(): Int32Array {
  return emscripten.HEAP32;
}

/** `(module (func (export "f") (import "m" "f") (param i32 i32)))`: a table takes only WASM functions. */
const adapter = [
  0, 97, 115, 109, 1, 0, 0, 0, 1, 6, 1, 96, 2, 127, 127, 0, 2, 7, 1, 1, 109, 1, 102, 0, 0, 7, 5, 1, 1, 102, 0, 0,
];

/** A C function pointer to a callback that takes two integers. */
export function addCallback(callback: (first: number, second: number) => void): number {
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(new Uint8Array(adapter)), { m: { f: callback } });
  const pointer = functionTable.grow(1);
  functionTable.set(pointer, exports.f);
  return pointer;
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
      functionTable = imports.env?.__indirect_function_table as WebAssembly.Table;
      done(new WebAssembly.Instance(module, imports), module);
    },
    print: (): void => {},
    printErr: (): void => {},
  };
  await Parser.init(options);
  emscripten = options as unknown as Emscripten;
  shortcutIntegers();
}

/** Each look at a node moves five integers through these, and the originals interpret `type` every time. */
function shortcutIntegers(): void {
  const { getValue, setValue } = emscripten;
  emscripten.getValue = (address, type) =>
    type === "i32" ? (emscripten.HEAP32[address >> 2] as number) : getValue(address, type);
  emscripten.setValue = (address, value, type) => {
    if (type === "i32") emscripten.HEAP32[address >> 2] = value;
    else setValue(address, value, type);
  };
}
