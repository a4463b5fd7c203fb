import { keyOf, NodeTypes } from "../../../src/core/syntax/node-types/node-types.ts";
import type { NodeType, Slot, TypeName } from "../../../src/core/syntax/node-types/schema.ts";

/**
 * A published `node-types.json`, with whatever else the parser can really build. Published ones leave out
 * some aliases and, if old, the extras; and they know nothing of a patch to the grammar.
 */
export function completeNodeTypes(published: NodeType[], derived: NodeType[]): NodeType[] {
  const entries = new Map(published.map((entry) => [keyOf(entry), entry]));
  const real = new NodeTypes(derived);
  const listed = new NodeTypes(published);
  const unlisted = (known: TypeName[], found: TypeName[]): TypeName[] => {
    const covered = listed.concrete(known.map(keyOf));
    const lacking = new Set([...real.concrete(found.map(keyOf))].filter((key) => !covered.has(key)));
    return derived.filter((entry) => lacking.has(keyOf(entry))).map(({ type, named }) => ({ type, named }));
  };
  const widen = (slot: Slot | undefined, found: Slot, namedOnly: boolean): Slot | undefined => {
    const added = unlisted(slot?.types ?? [], found.types).filter(({ named }) => named || !namedOnly);
    return added.length === 0 ? slot : { ...(slot ?? found), types: [...(slot?.types ?? []), ...added] };
  };
  for (const found of derived) {
    const known = entries.get(keyOf(found));
    const entry = known ? { ...known, extra: found.extra ?? known.extra } : found;
    entries.set(keyOf(found), entry);
    if (!known) continue;
    if (entry.subtypes && found.subtypes)
      entry.subtypes = [...entry.subtypes, ...unlisted(entry.subtypes, found.subtypes)];
    if (found.children) entry.children = widen(entry.children, found.children, true);
    for (const [field, slot] of Object.entries(found.fields ?? {})) {
      entry.fields = { ...entry.fields, [field]: widen(entry.fields?.[field], slot, false) ?? slot };
    }
  }
  return [...entries.values()];
}
