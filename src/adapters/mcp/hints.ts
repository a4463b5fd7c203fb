import { languages } from "#languages";
import type { Rewordings } from "../../services/protocol/reword.ts";

const ids = languages.map(({ id }) => id).join(", ");

/** An agent has tools, where the protocol has commands, and few of the protocol's fields. */
export const forAgents: Rewordings = {
  "The tree command shows": "The syntax_tree tool shows",
  "The languages command lists them.": `The languages are ${ids}.`,
  '"language" (--language); the languages command lists them.': `the argument language: ${ids}.`,
  "The scan command reads folders.": "The outline tool reads folders.",
  "If it is text, name its encoding.": "If it is text, save it as UTF-8.",
  '; set "encoding" if that is wrong': "",
  "Allow more time with timeoutMs, or --timeout-ms.": "Ask for less, or start loraxd with a larger --timeout-ms.",
  ", set context.includeContent to false": "",
  "Set context.includeContent to false": "Ask for less",
  "Set stream to true": "Choose a smaller folder",
};
