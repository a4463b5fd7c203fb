// Reads a compiled grammar's tables from WASM memory. The layout is `struct TSLanguage` in tree-sitter's
// parser.h, whose first part is the same in ABI 13 to 15.
import type { Language } from "web-tree-sitter";
import { wasmHeap } from "../../../src/core/syntax/runtime.ts";
import { loadLanguage } from "../load-language.ts";

export interface GrammarSymbol {
  name: string;
  visible: boolean;
  named: boolean;
  supertype: boolean;
}

/** One way to build a symbol, and the states in which the parser does so. */
export interface Reduction {
  symbol: number;
  /** For each child, its fields and the symbol that it is shown as, or 0. */
  children: { fields: string[]; alias: number }[];
  states: Set<number>;
}

export interface Tables {
  symbols: GrammarSymbol[];
  reductions: Reduction[];
  /** For each state, the symbols that lead to it, and the states that they lead from. */
  entries: { symbols: Set<number>; from: Set<number> }[];
  extras: Set<number>;
}

const offsets = {
  tokenCount: 12,
  largeStateCount: 24,
  maxAliasSequenceLength: 36,
  parseTable: 40,
  smallParseTable: 44,
  smallParseTableMap: 48,
  parseActions: 52,
  fieldMapSlices: 64,
  fieldMapEntries: 68,
  symbolMetadata: 72,
  aliasSequences: 84,
};
const symbolCountOffset = 4;
const actionBytes = 8;
const actionTypes = { shift: 0, reduce: 1 };
const startState = 1;

export async function readTables(wasmPath: string): Promise<Tables> {
  const language = await loadLanguage(wasmPath);
  if (language.abiVersion > 15) throw new Error(`${wasmPath}: the layout of ABI ${language.abiVersion} is not known`);
  return new TableReader(language, new DataView(wasmHeap().buffer)).read();
}

class TableReader {
  readonly #language: Language;
  readonly #view: DataView;
  readonly #address: number;

  constructor(language: Language, view: DataView) {
    this.#language = language;
    this.#view = view;
    this.#address = (language as unknown as [address: number])[0];
  }

  read(): Tables {
    const entries = Array.from({ length: this.#language.stateCount }, () => ({
      symbols: new Set<number>(),
      from: new Set<number>(),
    }));
    const reductions = new Map<number, Reduction>();
    const extras = new Set<number>();
    const tokenCount = this.#member("tokenCount");
    // State 0 is for error recovery, which builds only ERROR nodes.
    for (let state = startState; state < entries.length; state++) {
      const leadTo = (target: number, symbol: number): void => {
        entries[target]?.symbols.add(symbol);
        entries[target]?.from.add(state);
      };
      this.#eachCell(state, (symbol, value) => {
        if (symbol >= tokenCount) {
          // A rule that is an extra leaves the parser where it was; nothing else does at the start.
          if (value === state && (state === startState || extras.has(symbol))) extras.add(symbol);
          else leadTo(value, symbol);
          return;
        }
        const list = this.#member("parseActions") + value * actionBytes;
        for (let index = 1; index <= this.#u8(list); index++) {
          const action = list + index * actionBytes;
          if (this.#u8(action) === actionTypes.reduce) this.#reductionAt(action, reductions).states.add(state);
          if (this.#u8(action) !== actionTypes.shift) continue;
          if (this.#u8(action + 4)) extras.add(symbol);
          else leadTo(this.#u16(action + 2), symbol);
        }
      });
    }
    return { symbols: this.#symbols(), reductions: [...reductions.values()], entries, extras };
  }

  #u8(address: number): number {
    return this.#view.getUint8(address);
  }

  #u16(address: number): number {
    return this.#view.getUint16(address, true);
  }

  #member(name: keyof typeof offsets): number {
    return this.#view.getUint32(this.#address + offsets[name], true);
  }

  #symbols(): GrammarSymbol[] {
    return Array.from({ length: this.#language.nodeTypeCount }, (_, id) => {
      const flag = (index: number): boolean => this.#u8(this.#member("symbolMetadata") + id * 3 + index) !== 0;
      return { name: this.#language.nodeTypeForId(id) ?? "", visible: flag(0), named: flag(1), supertype: flag(2) };
    });
  }

  /** Visits a state's row. A value is the index of a token's actions, or the state after a rule. */
  #eachCell(state: number, visit: (symbol: number, value: number) => void): void {
    const largeStates = this.#member("largeStateCount");
    if (state < largeStates) {
      const symbolCount = this.#view.getUint32(this.#address + symbolCountOffset, true);
      const row = this.#member("parseTable") + state * symbolCount * 2;
      for (let symbol = 0; symbol < symbolCount; symbol++) {
        const value = this.#u16(row + symbol * 2);
        if (value !== 0) visit(symbol, value);
      }
      return;
    }
    const start = this.#view.getUint32(this.#member("smallParseTableMap") + (state - largeStates) * 4, true);
    let address = this.#member("smallParseTable") + start * 2 - 2;
    const next = (): number => {
      address += 2;
      return this.#u16(address);
    };
    for (let groups = next(); groups > 0; groups--) {
      const value = next();
      for (let count = next(); count > 0; count--) visit(next(), value);
    }
  }

  #reductionAt(action: number, known: Map<number, Reduction>): Reduction {
    const [length, symbol, production] = [this.#u8(action + 1), this.#u16(action + 2), this.#u16(action + 6)];
    const key = (production * 65536 + symbol) * 256 + length;
    let reduction = known.get(key);
    if (!reduction) {
      reduction = { symbol, children: this.#childrenOf(production, length), states: new Set() };
      known.set(key, reduction);
    }
    return reduction;
  }

  #childrenOf(production: number, length: number): Reduction["children"] {
    const aliases =
      this.#member("aliasSequences") + production * this.#u16(this.#address + offsets.maxAliasSequenceLength) * 2;
    const children = Array.from({ length }, (_, index) => ({
      fields: [] as string[],
      alias: production === 0 ? 0 : this.#u16(aliases + index * 2),
    }));
    const slice = this.#member("fieldMapSlices") + production * 4;
    const count = this.#language.fieldCount === 0 ? 0 : this.#u16(slice + 2);
    for (let index = 0; index < count; index++) {
      const entry = this.#member("fieldMapEntries") + (this.#u16(slice) + index) * 4;
      const isInherited = this.#u8(entry + 3) !== 0;
      if (!isInherited) children[this.#u8(entry + 2)]?.fields.push(this.#language.fields[this.#u16(entry)] ?? "");
    }
    return children;
  }
}
