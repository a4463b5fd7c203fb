// Leaves out the statements of a block that hold no definition. A missed boundary only makes a statement longer.
import { After, type Group } from "./group.ts";
import type { Reader } from "./reader.ts";
import { keywords } from "./words.ts";

/** Notes the token at the reader's place, which may start a new statement. `word` is set if it is a keyword. */
export function noteToken(reader: Reader, group: Group, word: string | undefined): void {
  if (group.afterSemicolon ? word !== "else" && word !== "while" : word && startsStatement(reader, group, word)) {
    endStatement(reader, group);
    group.reset();
  }
  group.afterSemicolon = false;
  if (group.statementStart < 0) group.statementStart = reader.at;
}

/** Where a semicolon was left out, or a block needs none. */
function startsStatement({ onNewLine }: Reader, { after }: Group, word: string): boolean {
  const afterEnd = after === After.Brace || (onNewLine && after === After.Operand);
  return afterEnd && keywords.get(word) === true;
}

export function endStatement(reader: Reader, group: Group): void {
  if (group.statementStart < 0) return;
  if (group.statementHoldsDefinition) group.runStart = -1;
  else {
    if (group.runStart < 0) group.runStart = group.statementStart;
    // A semicolon alone could become the end of the statement before.
    reader.cut(group.runStart, group.end, "_;");
  }
  group.statementStart = -1;
  group.statementHoldsDefinition = false;
}
