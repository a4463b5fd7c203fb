import type { NodeType, Slot, TypeName } from "../../../src/core/syntax/node-types/schema.ts";
import type { GrammarSymbol, Tables } from "./read-tables.ts";

/** The symbols that a node shows as children, by field. Those without one are under "". */
type Contents = Map<string, Set<number>>;

/**
 * The node types of a grammar, from its parse table. They may allow more than the grammar does, and never
 * less. The table does not say what is required or single, so nothing is.
 */
export function deriveNodeTypes(tables: Tables): NodeType[] {
  const { symbols, extras } = tables;
  const symbolOf = (id: number): GrammarSymbol => symbols[id] as GrammarSymbol;
  const isShown = (id: number): boolean => symbolOf(id).visible || symbolOf(id).supertype;
  const { contents, aliases } = contentsOf(tables, isShown);
  const keyOf = (id: number): string => `${symbolOf(id).named} ${symbolOf(id).name}`;
  const typesOf = (ids: Iterable<number>): TypeName[] =>
    [
      ...new Map([...ids].map((id) => [keyOf(id), { type: symbolOf(id).name, named: symbolOf(id).named }])).values(),
    ].sort(byType);
  const slotOf = (types: TypeName[]): Slot => ({ multiple: true, required: false, types });
  const inside = (id: number): number[] => [...(contents[id]?.values() ?? [])].flatMap((ids) => [...ids]);
  const shownAs = (id: number): number[] => (symbolOf(id).visible ? [id] : inside(id));
  const extraKeys = new Set([...extras].flatMap(shownAs).map(keyOf));

  // Several symbols may be shown as one type.
  const merged = new Map<string, { id: number; all: Contents }>();
  for (const id of symbols.keys()) {
    if (!isShown(id) && !aliases.has(id)) continue;
    const type = merged.get(keyOf(id)) ?? { id, all: new Map() };
    for (const source of [id, ...(aliases.get(id) ?? [])]) addContents(type.all, contents[source] as Contents, "");
    merged.set(keyOf(id), type);
  }
  const nodeTypes = [...merged.values()].map(({ id, all }): NodeType => {
    const { name: type, named, supertype, visible } = symbolOf(id);
    if (supertype && !visible) return { type, named, subtypes: typesOf(inside(id)) };
    const fields = [...all].filter(([field]) => field !== "").sort(([a], [b]) => (a < b ? -1 : 1));
    const children = typesOf(all.get("") ?? []).filter((child) => child.named);
    return {
      type,
      named,
      extra: extraKeys.has(keyOf(id)) || undefined,
      fields:
        fields.length > 0 ? Object.fromEntries(fields.map(([field, ids]) => [field, slotOf(typesOf(ids))])) : undefined,
      children: children.length > 0 ? slotOf(children) : undefined,
    };
  });
  return nodeTypes.sort(byType);
}

function byType(a: TypeName, b: TypeName): number {
  return Number(b.named) - Number(a.named) || (a.type < b.type ? -1 : 1);
}

/** Each symbol's contents, and for each alias the symbols that it stands for. */
function contentsOf(
  tables: Tables,
  isShown: (id: number) => boolean,
): { contents: Contents[]; aliases: Map<number, Set<number>> } {
  const contents = tables.symbols.map((): Contents => new Map());
  const aliases = new Map<number, Set<number>>();
  const hidden = new Map<string, { parent: number; child: number; field: string }>();
  for (const { symbol: parent, children, states } of tables.reductions) {
    for (const [index, candidates] of childSymbols(tables, states, children.length).entries()) {
      const { fields = [], alias = 0 } = children[index] ?? {};
      for (const child of candidates) {
        if (alias) addTo(aliases, alias, child);
        for (const field of fields.length > 0 ? fields : [""]) {
          if (alias || isShown(child)) addTo(contents[parent] as Contents, field, alias || child);
          if (!alias && !tables.symbols[child]?.visible)
            hidden.set(`${parent} ${child} ${field}`, { parent, child, field });
        }
      }
    }
  }
  // A hidden child's contents become its parent's. A supertype stands for its own, unless they have fields.
  for (let grew = true; grew; ) {
    grew = false;
    for (const { parent, child, field } of hidden.values()) {
      const inner = [...(contents[child] as Contents)].filter(([name]) => name !== "" || !isShown(child));
      grew = addContents(contents[parent] as Contents, inner, field) || grew;
    }
  }
  return { contents, aliases };
}

/** Walks back from the states that finish a production: the symbols that led there are its children. */
function childSymbols({ entries }: Tables, finishing: Set<number>, length: number): Set<number>[] {
  const children: Set<number>[] = [];
  for (let states = finishing; children.length < length; ) {
    const symbols = new Set<number>();
    const before = new Set<number>();
    children.unshift(symbols);
    for (const state of states) {
      for (const symbol of entries[state]?.symbols ?? []) symbols.add(symbol);
      if (children.length < length) for (const from of entries[state]?.from ?? []) before.add(from);
    }
    states = before;
  }
  return children;
}

/** Adds contents under their own fields and under `outerField`, and says whether any was new. */
function addContents(target: Contents, added: Iterable<[string, Set<number>]>, outerField: string): boolean {
  let grew = false;
  for (const [field, ids] of added) {
    for (const id of ids) {
      grew = addTo(target, field || outerField, id) || grew;
      if (outerField) grew = addTo(target, outerField, id) || grew;
    }
  }
  return grew;
}

function addTo<Key>(sets: Map<Key, Set<number>>, key: Key, id: number): boolean {
  const set = sets.get(key) ?? new Set();
  const isNew = !set.has(id);
  sets.set(key, set.add(id));
  return isNew;
}
