import * as v from "valibot";
import { Change } from "../../core/changes/change.ts";
import { optional } from "../protocol/fields.ts";
import { defineListing } from "./listing.ts";
import { changeLine, changesInMarkdown } from "./text/changes.ts";

const side = v.pipe(v.string(), v.nonEmpty(), v.maxLength(4096));

export const diff = defineListing({
  summary: "List the definitions that differ between two revisions, folders or files.",
  fields: {
    from: v.pipe(
      side,
      v.description("The older side: a git revision such as HEAD, a range such as main...HEAD, a folder or a file."),
    ),
    to: optional(side, "The newer side. Default: the working tree."),
    folder: optional(side, "The folder that stands for the current one."),
  },
  list: "changes",
  item: Change,

  async find(request, context, add) {
    const { findChanges } = await import("../changes/find-changes.ts");
    const { changes, gaps } = await findChanges(request, context);
    await add(changes);
    return gaps;
  },

  line: changeLine,
  formats: { markdown: changesInMarkdown },
  // As with git diff, neither a change nor the lack of one is a failure.
  hasFaults: () => false,
  commands: { diff: { operands: ["from", "to", "paths"] } },
  tools: {
    diff: {
      title: "What changed",
      description:
        "List the functions, classes and other definitions that were added, removed, renamed, moved or changed since a " +
        "git revision. Layout and comments do not count. Use it to review a branch or your own edits before reading a patch.",
      fields: ["from", "to", "path"],
      pageSize: 100,
    },
  },
});
