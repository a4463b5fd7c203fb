import * as v from "valibot";
import type { SkimSyntax } from "../../src/core/language/skimmer/syntax.ts";

const flag = v.optional(v.boolean());
const regex = v.pipe(
  v.string(),
  v.check((source) => new RegExp(source).source !== "(?:)", "An empty regex"),
);
const regexes = v.array(regex);
const delimited = v.strictObject({
  open: regex,
  close: regex,
  escape: v.optional(regex),
  hole: v.optional(regex),
  nests: flag,
  nextLine: flag,
});
const tokens = v.optional(v.array(v.union([regex, delimited])));

export const SkimSchema: v.GenericSchema<SkimSyntax> = v.strictObject({
  ignoreCase: flag,
  prelude: v.optional(regex),
  comments: tokens,
  literals: tokens,
  ignored: v.optional(regexes),
  blocks: v.optional(v.strictObject({ open: regexes, close: regexes })),
  definitions: v.optional(regexes),
  parameters: v.optional(v.strictObject({ open: regex, close: regex })),
  owners: v.optional(v.record(regex, v.number())),
  unsure: v.optional(regexes),
  empty: v.optional(v.record(regex, v.string())),
  plain: v.optional(v.array(v.strictObject({ type: v.string(), header: regex, within: v.optional(regex) }))),
  items: v.optional(v.strictObject({ starts: regex, stays: v.optional(regexes), filler: v.optional(v.string()) })),
});
