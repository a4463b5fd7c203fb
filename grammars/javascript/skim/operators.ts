import { After, type Group, Head, Kind } from "./group.ts";
import { matchesAt, unsure } from "./literals.ts";
import type { Reader } from "./reader.ts";

/** What follows the `?` of `a?.b` and of `a?: B`. */
const notConditional = /\.\D|[:,)]/y;

/** A closing tag, or a comment of HTML. */
const markup = /<\/[^*/]|<!--/y;

/** Reads one punctuation mark. Most of a longer operator's characters can be read one at a time. */
export function readOperator(reader: Reader, group: Group): void {
  const { text } = reader;
  const start = reader.at++;
  const mark = text.charAt(start);
  const next = text.charAt(start + 1);
  const isPostfix = group.after === After.Operand && !reader.onNewLine;
  let after: After = After.Operator;
  switch (mark) {
    case ".":
      if (next === ".") reader.at += text.charAt(start + 2) === "." ? 2 : 0;
      else after = After.Dot;
      break;
    case ";":
      group.afterSemicolon = true;
      group.reset();
      if (group.kind !== Kind.List && group.kind !== Kind.Object) after = After.Start;
      break;
    case ":":
      after = afterColon(group, text.charAt(group.end - 1));
      break;
    case "=":
      if (next === ">") {
        reader.at++;
        if (group.head !== Head.None) group.markDefinition();
        after = After.Arrow;
      } else if (next !== "=" && !(group.end === start && group.after < After.Operand)) after = After.Binder;
      if (group.kind === Kind.Class) group.hidesTypes = true;
      break;
    case "<":
      if (matchesAt(markup, text, start)) throw unsure;
      if (next === "<") reader.at++;
      group.angles += next === "<" ? 2 : 1;
      if (group.after < After.Operand) group.mayAssert = true;
      if (group.after === After.Binder) group.head = Head.Typed;
      break;
    case ">":
      group.angles--;
      after = After.Angle;
      break;
    case "+":
    case "-":
      if (next !== mark) break;
      reader.at++;
      if (isPostfix) after = After.Operand;
      break;
    case "!":
      if (isPostfix && next !== "=") after = After.Operand;
      break;
    case "?":
      if (next === "?") reader.at++;
      else if (!matchesAt(notConditional, text, start + 1)) group.hidesTypes = true;
      break;
    case "@":
      group.markDefinition();
      break;
    // A bracket that closes nothing, or the end of the text inside brackets.
    case ")":
    case "]":
    case "}":
    case "":
      throw unsure;
  }
  group.pass(after);
}

function afterColon(group: Group, before: string): After {
  if (group.head === Head.Parameters) group.head = Head.Typed;
  if (group.inCaseLabel) {
    group.inCaseLabel = false;
    return After.Start;
  }
  return group.kind === Kind.Object && before !== ")" && before !== "?" ? After.Binder : After.Operator;
}
