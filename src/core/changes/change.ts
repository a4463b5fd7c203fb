import * as v from "valibot";
import { Parameter } from "../model.ts";

const version = {
  file: v.string(),
  type: v.string(),
  name: v.string(),
  qualifiedName: v.string(),
  startLine: v.number(),
  endLine: v.number(),
  signature: v.optional(v.string()),
  parameters: v.optional(v.array(Parameter)),
};

export const changeKinds = ["added", "removed", "renamed", "moved", "signature", "body", "other"] as const;

/** The place is in the new version, or for what was removed, in the old. */
export const Change = v.object({
  change: v.picklist(changeKinds),
  ...version,
  /** The definition as it was, if it is in both versions. */
  before: v.optional(v.object(version)),
});
export type Change = v.InferOutput<typeof Change>;
