import type { Rewordings } from "../../services/protocol/reword.ts";

/** The page has panels, where the protocol has commands and fields. */
export const forThePage: Rewordings = {
  "The tree command shows a file's node types; validate lists every fault of a query.":
    "The syntax tree shows the source's node types, and Ctrl+Space completes them.",
  "Allow more time with timeoutMs, or --timeout-ms.": "To allow more time, start the daemon with --timeout-ms.",
  ", set context.includeContent to false": "",
  "Set context.includeContent to false": "Narrow the query",
  "Ask for a range of lines or a smaller depth": "Shorten the source",
  " In a shell, put it in single quotes.": "",
  " A rule can join statements with follows.": "",
  "To match a part of a name, write a rule with a regex in its constraints.": "A query can match a part of a name.",
  "; run the command again after writing": "",
  "Set a limit": "Narrow the pattern",
};
