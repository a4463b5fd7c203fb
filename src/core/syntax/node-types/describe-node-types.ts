import * as v from "valibot";
import { LoraxError } from "../../errors.ts";
import { typeKey } from "./node-types.ts";
import { type NodeType, NodeTypesJson, type Slot, type TypeName } from "./schema.ts";

const Place = v.object({ required: v.boolean(), multiple: v.boolean(), types: v.array(v.string()) });

/** In each list of types, a token is in double quotes, as a query spells it. */
export const NodeTypesDescription = v.object({
  /** The named types. */
  nodeTypes: v.array(
    v.object({
      type: v.string(),
      root: v.optional(v.boolean()),
      /** It may appear anywhere, as a comment does. */
      extra: v.optional(v.boolean()),
      /** Present for a supertype, which stands for any of these. */
      subtypes: v.optional(v.array(v.string())),
      fields: v.array(v.object({ name: v.string(), ...Place.entries })),
      /** The named children that have no field. */
      children: v.optional(Place),
    }),
  ),
  tokens: v.array(v.string()),
  /** Every field name. */
  fields: v.array(v.string()),
});
export type NodeTypesDescription = v.InferOutput<typeof NodeTypesDescription>;

/**
 * Describes a `node-types.json`, given as text or already parsed. Throws `InvalidRequest` if it is not one.
 *
 * ```ts
 * describeNodeTypes(grammar.readText("nodes.json"));
 * ```
 */
export function describeNodeTypes(nodeTypesJson: unknown): NodeTypesDescription {
  const all = readNodeTypes(nodeTypesJson);
  const keysOf = (names: TypeName[]): string[] => names.map(({ type, named }) => typeKey(type, named));
  const describeSlot = ({ required, multiple, types }: Slot): v.InferOutput<typeof Place> => ({
    required,
    multiple,
    types: keysOf(types),
  });
  const nodeTypes = all
    .filter(({ named }) => named)
    .map(({ type, root, extra, subtypes, fields = {}, children }) => ({
      type,
      root,
      extra,
      subtypes: subtypes && keysOf(subtypes),
      fields: Object.entries(fields).map(([name, slot]) => ({ name, ...describeSlot(slot) })),
      children: children && describeSlot(children),
    }));
  const tokens = all.filter(({ named }) => !named).map(({ type }) => type);
  const fields = new Set(nodeTypes.flatMap((entry) => entry.fields.map(({ name }) => name)));
  return { nodeTypes, tokens, fields: [...fields].sort() };
}

function readNodeTypes(input: unknown): NodeType[] {
  const schema = typeof input === "string" ? v.pipe(v.string(), v.parseJson(), NodeTypesJson) : NodeTypesJson;
  const result = v.safeParse(schema, input, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = v.getDotPath(issue);
  const cause = `${path ? `at ${path}: ` : ""}${issue.message}`.slice(0, 300);
  const hint = "Send the file src/node-types.json that `tree-sitter generate` writes.";
  throw new LoraxError("InvalidRequest", `Not a node-types.json: ${cause}`, { hint });
}
