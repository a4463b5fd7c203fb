import type { Cut } from "../../facts/shorten.ts";
import type { Mark } from "./marks.ts";
import { readMarks } from "./reader.ts";
import { matchEnd, Role, Rules } from "./rules.ts";
import type { SkimSyntax } from "./syntax.ts";

/** White space that each cut leaves behind. A name that holds it has lost a part. */
export const scar = " \t ";

const restOfLine = /[ \t]*(?:\r?\n|$)/y;
const space = /\s*/y;

/**
 * What an outline need not parse: comments, imports, and the insides of pairs that hold no definition.
 * Nothing when unsure.
 *
 * ```go
 * func add(a, b int) int { return a + b } // Sums.
 * func add(_       ) int {              }
 * ```
 */
export function skim(syntax: SkimSyntax, text: string): Cut[] | undefined {
  const rules = Rules.of(syntax);
  const marks = readMarks(rules, text);
  if (!marks) return undefined;
  const cuts: Cut[] = [];
  /** The cut of the comments and ignored statements just passed, which the next of those may join. */
  let run: Cut | undefined;
  for (let index = 0; index < marks.length; index++) {
    const mark = marks[index] as Mark;
    if (mark.role === Role.Open) {
      const cut = emptied(rules, text, marks, index);
      if (!cut) continue;
      cuts.push(cut);
      index = mark.next - 1;
    } else if (mark.role === Role.Comment || mark.role === Role.Ignored) {
      // Code after it on its line would move, which matters to line ends and indentation.
      if (matchEnd(restOfLine, text, mark.end) < 0) continue;
      if (!run || matchEnd(space, text, run.end) < mark.start) {
        run = { start: mark.start, end: mark.end, replacement: scar, comments: [] };
        cuts.push(run);
      }
      run.end = mark.end;
      if (mark.role === Role.Comment) run.comments?.push(mark);
    }
  }
  return cuts;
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
