import * as v from "valibot";
import { readSubjectOperand, subjectFields } from "../graph/model.ts";
import { optional } from "../protocol/fields.ts";
import { RenameEdit, RenameSummary } from "../protocol/rename-results.ts";
import { editedLines, writeField } from "./editing.ts";
import { defineListing } from "./listing.ts";
import { place, unpainted } from "./text/paint.ts";

export const rename = defineListing({
  summary: "Rename a definition and its references.",
  fields: {
    ...subjectFields,
    to: v.pipe(v.string(), v.nonEmpty(), v.maxLength(1000), v.description("The new name.")),
    includePossible: optional(v.boolean(), "Also change the references that only may mean it."),
    write: writeField,
  },
  list: "edits",
  item: RenameEdit,
  more: RenameSummary.entries,
  commands: { rename: { operands: ["name", "to", "paths"], request: readSubjectOperand } },
  find: async (request, context, add) =>
    (await import("../rename/rename-symbol.ts")).renameSymbol(request, context, add),
  line: ({ replacement, ...where }, paint) => `${place(where, paint)} ${paint("bold", replacement)}`,
  printed: (result, _lines, paint) => editedLines(result, paint),
  leftOver: ({ left, mentions }) => [
    ...left.map((each) => `${place(each, unpainted)} a possible ${each.kind}; --include-possible changes it`),
    ...mentions.map((each) => `${place(each, unpainted)} a mention`),
  ],
});
