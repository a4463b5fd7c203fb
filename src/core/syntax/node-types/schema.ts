// tree-sitter's `node-types.json`, which is also the format of the `<id>.nodes.json` assets.
import * as v from "valibot";

const TypeName = v.object({ type: v.string(), named: v.boolean() });
export type TypeName = v.InferOutput<typeof TypeName>;

const Slot = v.object({ multiple: v.boolean(), required: v.boolean(), types: v.array(TypeName) });
export type Slot = v.InferOutput<typeof Slot>;

const NodeType = v.object({
  ...TypeName.entries,
  root: v.optional(v.boolean()),
  /** It may appear anywhere, as a comment does. */
  extra: v.optional(v.boolean()),
  subtypes: v.optional(v.array(TypeName)),
  fields: v.optional(v.record(v.string(), Slot)),
  /** The named children that have no field. */
  children: v.optional(Slot),
});
export type NodeType = v.InferOutput<typeof NodeType>;

export const NodeTypesJson = v.array(NodeType);
