import { keyOf } from "../../../src/core/syntax/node-types/node-types.ts";
import type { NodeType, Slot, TypeName } from "../../../src/core/syntax/node-types/schema.ts";

/** Replaces each supertype that the parser has no symbol for by its subtypes, since no query can name it. */
export function inlineUnknownSupertypes(all: NodeType[], symbols: ReadonlySet<string>): NodeType[] {
  const unknown = new Map(
    all.filter(({ type, subtypes }) => subtypes && !symbols.has(type)).map(({ type, subtypes }) => [type, subtypes]),
  );
  const expand = (names: TypeName[]): TypeName[] => {
    const expanded = names.flatMap((name) => {
      const subtypes = name.named && unknown.get(name.type);
      return subtypes ? expand(subtypes) : name;
    });
    return [...new Map(expanded.map((name) => [keyOf(name), name])).values()];
  };
  const inSlot = (slot: Slot): Slot => ({ ...slot, types: expand(slot.types) });
  return all
    .filter(({ type, named }) => !named || !unknown.has(type))
    .map(({ subtypes, fields, children, ...entry }) => ({
      ...entry,
      subtypes: subtypes && expand(subtypes),
      fields: fields && Object.fromEntries(Object.entries(fields).map(([name, slot]) => [name, inSlot(slot)])),
      children: children && inSlot(children),
    }));
}
