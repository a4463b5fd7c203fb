import * as v from "valibot";
import { LoraxError } from "../../core/errors.ts";
import { builtins } from "../../host/builtins.ts";
import { IndexSummary } from "../index/model.ts";
import { choiceFields, optional, wholeNumber } from "../protocol/fields.ts";
import { Json } from "../protocol/json.ts";
import { Gaps } from "../protocol/results.ts";
import { mebibyte } from "../settings.ts";
import { defineOperation } from "./operation.ts";
import type { Paint } from "./text/paint.ts";

const { include, exclude, noIgnore, timeoutMs } = choiceFields;

export const index = defineOperation({
  summary: "Store a folder's facts on disk, so that later runs need not parse it again.",
  input: v.object({
    folder: optional(v.pipe(v.string(), v.nonEmpty()), "The folder. Default: the current one."),
    status: optional(v.boolean(), "Describe the index that serves the folder, and those inside it."),
    drop: optional(v.boolean(), "Remove the folder's index, and those inside it."),
    maxMb: optional(wholeNumber(1), "The most that the index may take, in MiB. Default: 2048."),
    include,
    exclude,
    noIgnore,
    timeoutMs,
  }),
  output: v.object({ indexes: v.array(IndexSummary), ...v.partial(Gaps).entries }),
  changesState: true,
  async run({ folder = ".", status, drop, maxMb, ...choice }, context) {
    const { store, settings } = context.services;
    if (status && drop) throw new LoraxError("InvalidRequest", "Give status or drop, not both");
    if (!builtins.sqlite) {
      throw new LoraxError("InvalidRequest", "This version of Node has no SQLite, so loraxd works without an index", {
        hint: "Use the executable, Bun or Deno.",
      });
    }
    if (!settings.usesIndex) throw new LoraxError("InvalidRequest", "This process was started with --no-index");
    const { buildIndex, describeIndexes, dropIndexes } = await import("../index/disk/manage.ts");
    if (status || drop) return Json.of({ indexes: (drop ? dropIndexes : describeIndexes)(folder, store.disk) });
    return Json.of(await buildIndex(folder, choice, maxMb && maxMb * mebibyte, context));
  },
  text: {
    list: "indexes",
    lines: ({ indexes }, paint) => (indexes.length > 0 ? indexes.map((one) => lineOf(one, paint)) : ["No index."]),
  },
  commands: { index: { operands: ["folder"] } },
});

function lineOf({ root, path, files, bytes = 0, maxBytes = 0, problem, dropped }: IndexSummary, paint: Paint): string {
  const size = `${files} files, ${(bytes / mebibyte).toFixed(1)} of ${maxBytes / mebibyte} MiB`;
  const facts = dropped
    ? ["dropped"]
    : [files === undefined ? "not in use" : size, problem && paint("yellow", problem)];
  return `${paint("magenta", root)}: ${facts.filter(Boolean).join(", ")} ${paint("dim", `(${path})`)}`;
}
