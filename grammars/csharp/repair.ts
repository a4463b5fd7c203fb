import type { Tree } from "web-tree-sitter";
import { faultyLines, rewriteWithin } from "../../src/core/language/hook-kit/faulty-lines.ts";
import { changesBy, type Overwrite, overwrite, type Rule } from "../../src/core/language/hook-kit/overwrite.ts";
import { blank } from "../../src/core/text/blank.ts";
import { withoutConditionals } from "./conditionals.ts";
import { mask } from "./mask.ts";

/** Valid code that the grammar lacks, and what it reads in its place. */
const missingSyntax: Rule[] = [
  [/\ballows\s{1,80}ref\s{1,80}struct\b/g, ([all]) => "allows".padEnd(all.length, "_")],
  [/(?<=delegate ?\*[^;{}]{0,200}[<,] ?ref )readonly\b/g, () => ""],
  // An address of something other than a variable's name, and a pointer that is not one.
  [
    /(?<=[(=,]\s{0,8}(?:\([\w.]{1,80}\*{1,3}\))?\s{0,8})[&*](?=[\w.<>]{1,200}\(|\+\+|--|\([\w.<>]{1,80}\*{1,3}\)|\w{1,80}(?:\+\+|--)|[*&])/g,
    () => "+",
  ],
  // Old editors end a file with Ctrl-Z.
  // biome-ignore lint/suspicious/noControlCharactersInRegex: that is the character to find
  [/\x1a$/g, () => ""],
];

/** Words that are keywords only in some places, where they are variables. */
const keywordAsName: Rule = [
  /(?:\b(?:async|await|partial|required|record|extension|with|and|or|not)\b)(?=\s{0,80}(?:[.,;)\]?]|[-+|&!=]?=))/g,
  ([word]) => word.toUpperCase(),
];

/** The grammar wants a line end after these, and knows neither those of scripts nor other tools' pragmas. */
const inertDirective = /^#[ \t]*(?:pragma|region|endregion|nullable|line|warning|error|define|undef|r|load)\b/;

export function* repair(text: string, tree: Tree): Iterable<string> {
  const masked = mask(text);
  const { code, directives } = masked;
  const lines = faultyLines(text, tree);
  yield overwrite(text, [...changesBy(missingSyntax, code), ...assignmentsToResults(code)]);
  yield* withoutConditionals(text, masked);
  yield rewriteWithin(text, overwrite(text, changesBy([keywordAsName], code)), lines);
  yield blank(
    text,
    directives.filter(({ start, end }) => inertDirective.test(text.slice(start, end))),
  );
}

const bracketsAndTargets = /(\()|(?:(\))|\+\+|--|(?<=\w)!)(\s{1,80}(?:[-+*/%&|^]|<<|>>>?|\?\?)?=\s)?/g;

/**
 * The grammar assigns only to names, members and elements, but a call can return a reference, and `*p++` is a
 * variable too. `Slot(i) = x` becomes `Slot(i)._=x`, which keeps both the call and the assignment.
 */
function assignmentsToResults(code: string): Overwrite[] {
  const changes: Overwrite[] = [];
  const opens: number[] = [];
  for (const { 0: all, 1: opening, 2: closing, 3: operator, index } of code.matchAll(bracketsAndTargets)) {
    if (opening) opens.push(index);
    const open = closing ? opens.pop() : undefined;
    if (!operator || (closing && (open === undefined || isTuple(code, open)))) continue;
    changes.push({ start: index + all.length - operator.length, text: `._${operator.trim()}`.padEnd(operator.length) });
  }
  return changes;
}

/** Whether a parenthesis opens a list of variables, as in `var (a, b) = pair`. */
function isTuple(code: string, open: number): boolean {
  const isCall = /[\w>)\]*]$/.test(code.charAt(open - 1)) && !code.startsWith("var", open - 3);
  return !isCall && !/^\([^,;]{1,200}\?\s{0,80}ref\b/.test(code.slice(open, open + 300));
}
