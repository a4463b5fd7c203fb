import * as v from "valibot";
import { oneOrMore, optional } from "../protocol/fields.ts";
import { LintFinding, LintSummary } from "../protocol/match-results.ts";
import { severities } from "../rules/severity.ts";
import { editedLines, sourceFields, writeField } from "./editing.ts";
import { defineListing } from "./listing.ts";
import { githubAnnotations, sarifLog } from "./text/lint-formats.ts";
import { excerpt } from "./text/page.ts";
import { place } from "./text/paint.ts";

const colours = { error: "red", warning: "yellow", info: "cyan", hint: "dim" } as const;

export const lint = defineListing({
  summary: "Check files against rules, and apply their fixes.",
  fields: {
    rules: optional(
      oneOrMore(v.string()),
      "Rule files, folders of them, or an sgconfig.yml. Default: the nearest sgconfig.yml.",
    ),
    folder: optional(
      v.pipe(v.string(), v.nonEmpty()),
      "Where to start looking for sgconfig.yml, and where globs start without one.",
    ),
    since: optional(v.string(), "Keep only findings on lines that changed since this git revision."),
    failOn: optional(
      v.picklist([...severities, "none"]),
      `The mildest severity that fails the run: ${severities.join(", ")}, or none. Default: error.`,
    ),
    diff: optional(v.boolean(), "Also give the diff that the fixes would make."),
    write: writeField,
    test: optional(v.boolean(), "Run the rules' tests. Paths then name more tests."),
    ...sourceFields,
  },
  list: "findings",
  item: LintFinding,
  more: LintSummary.entries,
  find: async (request, context, add) => (await import("../rules/lint-files.ts")).lintFiles(request, context, add),
  line: ({ severity, ruleId, message, text, ...where }, paint) =>
    `${place(where, paint)} ${paint(colours[severity], severity)}: ${paint("plain", excerpt(message || text, 1000))} ${paint("dim", `[${ruleId}]`)}`,
  printed: (result, lines, paint) => [
    ...lines,
    ...editedLines(result, paint),
    ...(result.tests ? [`${result.tests.passed} passed, ${result.tests.failed} failed`] : []),
  ],
  formats: { github: githubAnnotations, sarif: sarifLog },
  hasFaults: ({ failed }) => failed === true,
});
