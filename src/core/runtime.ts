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

/** The size of this thread's WASM heap, which grows and never shrinks. */
export function wasmHeapBytes(): number {
  return heap?.buffer.byteLength ?? 0;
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
    instantiateWasm: (imports: WebAssembly.Imports, done: (instance: object, module: object) => void): void =>
      done(new WebAssembly.Instance(module, imports), module),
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
