import * as v from "valibot";
import { strictnesses } from "../../core/search/pattern/model.ts";
import { optional } from "../protocol/fields.ts";
import { editedEntries, PatternMatch } from "../protocol/match-results.ts";
import { editedLines, sourceFields, writeField } from "./editing.ts";
import { defineListing } from "./listing.ts";
import { excerpt } from "./text/page.ts";
import { inside, place } from "./text/paint.ts";

export const search = defineListing({
  summary: "Find code by example, and rewrite it.",
  fields: {
    pattern: v.pipe(
      v.string(),
      v.nonEmpty(),
      v.description(
        "The code to find, with $NAME for any one node and $$$NAME for any number, as in $O.warn($$$ARGS).",
      ),
    ),
    rewrite: optional(v.string(), "What to put in its place, as in $O.warning($$$ARGS). It gives a diff."),
    write: writeField,
    selector: optional(v.string(), "Find only the pattern's node of this type. The rest is its context."),
    strictness: optional(
      v.picklist(strictnesses),
      `How alike the code must be: ${strictnesses.join(", ")}. Default: smart.`,
    ),
    ...sourceFields,
  },
  commands: { search: { operands: ["pattern", "paths"] } },
  list: "matches",
  item: PatternMatch,
  more: editedEntries,

  async find(request, context, add) {
    const { matchFiles } = await import("../run/match-files.ts");
    const { missingParameter } = await import("../protocol/read-request.ts");
    const { pattern, selector, strictness, rewrite, write } = request;
    if (write && rewrite === undefined) throw missingParameter("rewrite");
    const rules = [{ id: "", rule: { pattern: { context: pattern, selector, strictness } }, fix: rewrite }];
    return matchFiles(
      request,
      {
        set: { key: JSON.stringify(rules), rules },
        withDiff: rewrite !== undefined,
        take: (found) => add(found.map(({ ruleId: _id, message: _message, ...match }) => match)),
      },
      context,
    );
  },

  line({ text, within, replacement, ...where }, paint) {
    const change = replacement === undefined ? "" : ` ${paint("dim", "->")} ${paint("bold", excerpt(replacement))}`;
    return `${place(where, paint)} ${paint("plain", excerpt(text))}${change}${inside(within, paint)}`;
  },

  // A rewrite shows as its diff, which lacks only the matches that it passes over.
  printed: (result, lines, paint) => [
    ...lines.filter((_, index) => result.matches[index]?.replacement === undefined),
    ...editedLines(result, paint),
  ],

  tools: {
    search: {
      title: "Search by example",
      description:
        "Find code by writing it, with $A for any one node and $$$A for any number: `$O.warn($$$ARGS)`. Spacing and " +
        "comments do not matter, nor in PowerShell do case, aliases and the order of parameters. With rewrite, each " +
        "match shows its replacement.",
      fields: ["pattern", "rewrite", "write", "path", "language"],
    },
  },
});
