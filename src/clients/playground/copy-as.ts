import { toAsciiJson } from "../../services/protocol/json.ts";
import type { Draft, Mode } from "./drafts.ts";

/** What the daemon takes in one request, unless it is told otherwise. */
const maxRequestBytes = 1024 * 1024;

/** A command of the LoraxStream module that runs on the current folder, and changes nothing. */
export function asPowerShell({ language, query, pattern, rewrite }: Draft, mode: Mode): string {
  const where = `-Recurse -Language ${language}`;
  if (mode === "query") return `Select-LoraxNode ${where} -Query ${singleQuoted(query.trim())}`;
  const search = `${where} -Pattern ${singleQuoted(pattern.trim())}`;
  return rewrite ? `Edit-LoraxCode ${search} -Rewrite ${singleQuoted(rewrite)} -WhatIf` : `Select-LoraxNode ${search}`;
}

/** PowerShell also takes the four typographic single quotes for `'`. */
function singleQuoted(text: string): string {
  return `'${text.replace(/['\u2018-\u201b]/g, "$&$&")}'`;
}

export function requestOf(
  { language, source, query, pattern, rewrite }: Draft,
  mode: Mode,
): { command: string; [field: string]: unknown } {
  if (mode === "query") return { command: "query", language, query, source };
  return { command: "search", language, pattern, rewrite: rewrite || undefined, source };
}

/**
 * One line for loraxd's stdin, which is also a body for REST. It is ASCII, which survives any console, unless the
 * escapes would take it over the limit.
 */
export function asJson(draft: Draft, mode: Mode): string {
  const request = requestOf(draft, mode);
  const ascii = toAsciiJson(request);
  return ascii.length <= maxRequestBytes ? ascii : JSON.stringify(request);
}
