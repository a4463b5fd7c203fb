import type { Abridged } from "../../facts/abridged.ts";
import type { Cut } from "../../facts/shorten.ts";
import type { Span } from "../../text/blank.ts";
import type { Mark } from "./marks.ts";
import { plainDefinitions } from "./plain.ts";
import { readMarks } from "./reader.ts";
import { matchEnd, Role, Rules } from "./rules.ts";
import type { SkimSyntax } from "./syntax.ts";

/** White space that each cut leaves behind. A name that holds it has lost a part. */
export const scar = " \t ";

const restOfLine = /[ \t]*(?:\r?\n|$)/y;
const space = /\s*/y;

/**
 * What an outline need not parse: comments, imports, plain definitions, and the insides of pairs that hold no
 * definition. Nothing when unsure.
 *
 * ```go
 * func add[T Number](a, b T) T { return a + b } // Sums.
 * func add[T Number](_     ) T {              }
 * ```
 */
export function skim(syntax: SkimSyntax, text: string): Abridged | undefined {
  const rules = Rules.of(syntax);
  const marks = readMarks(rules, text);
  if (!marks) return undefined;
  const known = plainDefinitions(rules, text, marks);
  const cuts: Cut[] = [];
  /** The last cut of comments and whole statements, which the next of those may join. */
  let run: Cut | undefined;
  const leaveOut = ({ start, end }: Span): Cut => {
    if (!run || matchEnd(space, text, run.end) < start) {
      run = { start, end, replacement: scar, comments: [] };
      cuts.push(run);
    }
    run.end = end;
    return run;
  };
  for (let index = 0, nextKnown = 0; index < marks.length; index++) {
    const mark = marks[index] as Mark;
    const definition = known[nextKnown];
    if (definition && mark.start >= definition.start) {
      index = mark.next - 1;
      if (mark.end < definition.end) continue;
      leaveOut(definition);
      nextKnown++;
    } else if (mark.role === Role.Open) {
      const cut = emptied(rules, text, marks, index);
      if (!cut) continue;
      cuts.push(cut);
      index = mark.next - 1;
    } else if (mark.role === Role.Comment || mark.role === Role.Ignored) {
      // Code after it on its line would move, which matters to line ends and indentation.
      if (matchEnd(restOfLine, text, mark.end) < 0) continue;
      const { comments } = leaveOut(mark);
      if (mark.role === Role.Comment) comments?.push(mark);
    }
  }
  return { prepared: text, cuts, known };
}

function emptied({ empty }: Rules, text: string, marks: readonly Mark[], index: number): Cut | undefined {
  const pair = marks[index] as Mark;
  if (pair.holdsDefinition || pair.splitsHeredoc || pair.close - pair.start < 3) return undefined;
  for (const { pattern, filler } of empty) {
    const start = matchEnd(pattern, text, pair.start);
    if (start < 0 || start >= pair.close) continue;
    const comments: Mark[] = [];
    for (let inner = index + 1; inner < pair.next; inner++) {
      const mark = marks[inner] as Mark;
      if (mark.start < start && mark.end > start) return undefined;
      if (mark.role === Role.Comment && mark.start >= start) comments.push(mark);
    }
    return { start, end: pair.close, replacement: scar + filler, comments };
  }
  return undefined;
}
