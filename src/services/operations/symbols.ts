import * as v from "valibot";
import { SymbolPage } from "../index/model.ts";
import { choiceFields, optional, pageFields, pageLimit, typesField } from "../protocol/fields.ts";
import { Json } from "../protocol/json.ts";
import { segmentTypes } from "../protocol/read-context.ts";
import { defineOperation } from "./operation.ts";
import { symbolLine } from "./text/file-lines.ts";
import { readDefinition } from "./tools/definitions.ts";

export const symbols = defineOperation({
  summary: "Find definitions by name, best first.",
  input: v.object({
    name: v.pipe(
      v.string(),
      v.maxLength(1000),
      v.description("A name, a part of one, or Class.method. Letter case does not matter. Empty finds all."),
    ),
    exact: optional(v.boolean(), "Only whole names, in any letter case."),
    types: typesField,
    ...choiceFields,
    ...pageFields,
    limit: optional(pageLimit, "The most symbols to give. Default: 50."),
  }),
  output: SymbolPage,
  async run(request, context) {
    const { findSymbols } = await import("../index/symbols.ts");
    return Json.of(await findSymbols({ ...request, types: segmentTypes(request.types) }, context));
  },
  text: { list: "symbols", lines: ({ symbols }, paint) => symbols.map((symbol) => symbolLine(symbol, paint)) },
  commands: { symbols: { operands: ["name", "paths"] } },
  tools: {
    find_symbol: {
      title: "Find a symbol",
      description:
        "Find where something is defined, anywhere in the project, by its name or a part of it. Best matches come first, " +
        "as file:lines, kind, name and signature. It finds definitions only.",
      fields: ["name", "path", "types"],
      pageSize: 20,
    },
    read_definition: readDefinition,
  },
});
