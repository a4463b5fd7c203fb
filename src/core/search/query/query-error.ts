import { LoraxError } from "../../errors.ts";
import { Lines } from "../../text/lines.ts";
import type { Problem } from "./syntax/ast.ts";

const excerptLength = 80;
const maxMessageLength = 300;

/** A problem's message, cut short if it quotes a huge word. */
export function messageOf({ message }: Problem): string {
  return message.length > maxMessageLength ? `${message.slice(0, maxMessageLength)}...` : message;
}

export function queryError(source: string, problem: Problem): LoraxError {
  const { start, suggestions = [] } = problem;
  const lines = new Lines(source);
  const { row, column } = lines.positionOf(start);
  const guess = suggestions.length > 0 ? `Did you mean ${suggestions[0]}?` : undefined;
  return new LoraxError(
    "InvalidQuery",
    `Invalid query at line ${row + 1}, column ${column + 1}: ${messageOf(problem)}`,
    {
      line: row + 1,
      column: column + 1,
      excerpt: source.slice(start, Math.min(lines.endOf(row), start + excerptLength)),
      suggestions,
      hint:
        problem.hint ?? guess ?? "The tree command shows a file's node types; validate lists every fault of a query.",
    },
  );
}
