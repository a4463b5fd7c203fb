import type { Span } from "../../../src/core/text/blank.ts";
import { type Cursor, filler, GiveUp } from "./cursor.ts";
import { readExpansions, readWord } from "./words.ts";

/** A here-document whose body starts after the next line end. */
export interface Heredoc extends Span {
  delimiter: string;
  isQuoted: boolean;
  stripsTabs: boolean;
}

const redirect = /(?:\d+|\{\w+\})?(?:<<<|<<-?|<>|[<>]&|&>>?|>[>|]|[<>](?!\())/y;

/** Reads a redirection if one starts here. The grammar reads `<` and `>` in more places than the others. */
export function readRedirect(cursor: Cursor, heredocs: Heredoc[]): boolean {
  const start = cursor.at;
  const operator = cursor.take(redirect);
  if (!operator) return false;
  cursor.take(/[ \t]*(?:\\\r?\n[ \t]*)?/y);
  const count = cursor.found.length;
  const target = readWord(cursor);
  if (/(?<!<)<<-?$/.test(operator)) {
    cursor.found.length = count;
    const delimiter = target.replace(/\\(.)|['"]/g, "$1");
    heredocs.push({
      start,
      end: cursor.at,
      delimiter,
      isQuoted: delimiter !== target,
      stripsTabs: operator.endsWith("-"),
    });
  } else if (/^[{0]|<<<|<>/.test(operator) || target === "-") {
    cursor.rewrite(start, "<".padEnd(operator.length));
  }
  return true;
}

/** Reads a here-document's body. It becomes a redirection from a file, followed by the body's own commands. */
export function readHeredoc(cursor: Cursor, heredoc: Heredoc, mayKeepCommands: boolean): void {
  const start = cursor.at;
  const { delimiter, stripsTabs, isQuoted } = heredoc;
  let bodyEnd = start;
  for (;;) {
    const line = cursor.take(/[^\r\n]*/y) ?? "";
    if ((stripsTabs ? line.replace(/^\t+/, "") : line) === delimiter) break;
    if (!cursor.take(/\r*\n/y)) throw new GiveUp();
    bodyEnd = cursor.at;
  }
  const end = cursor.at;
  const commands = isQuoted || !mayKeepCommands ? [] : commandsIn(cursor, { start, end: bodyEnd });
  cursor.at = end;
  cursor.take(/\r?\n/y);
  const operator = { start: heredoc.start, text: "<".padEnd(heredoc.end - heredoc.start, filler) };
  const changes = [operator, ...cursor.fill({ start, end }, commands, " ")];
  cursor.found.push({ start: heredoc.start, end, changes });
}

function commandsIn(cursor: Cursor, { start, end }: Span): Span[] {
  cursor.at = start;
  const expansions = readExpansions(cursor, () => cursor.at >= end, false);
  return expansions.filter(
    (part) => part.end <= end && /^(?:`|\$\([^(])/.test(cursor.text.slice(part.start, part.start + 3)),
  );
}
