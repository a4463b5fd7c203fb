import { toAsciiJson } from "../../services/protocol/json.ts";
import type { Draft } from "./drafts.ts";

/** A command of the LoraxStream module that runs the query on the current folder. */
export function asPowerShell({ language, query }: Draft): string {
  return `Select-LoraxNode -Recurse -Language ${language} -Query ${singleQuoted(query.trim())}`;
}

/** PowerShell also takes the four typographic single quotes for `'`. */
function singleQuoted(text: string): string {
  return `'${text.replace(/['\u2018-\u201b]/g, "$&$&")}'`;
}

/** One line for loraxd's stdin, which is also a body for `POST /api/query`. */
export function asJson({ language, query, source }: Draft): string {
  return toAsciiJson({ command: "query", language, query, source });
}
