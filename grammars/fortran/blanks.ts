import type { Rule } from "../../src/core/language/hook-kit/overwrite.ts";

/** Words that a name, a label or another keyword may follow. */
const keyword =
  /^(?:assign|backspace|block|call|case|character|common|complex|cycle|data|dimension|do|double|elemental|else|end|endfile|entry|exit|external|function|go|goto|implicit|integer|interface|intrinsic|logical|module|none|pause|precision|print|procedure|program|pure|read|real|recursive|return|rewind|save|select|stop|subroutine|then|to|type|use)$/i;

export function isKeyword(word: string): boolean {
  return keyword.test(word);
}

/** Joins the words of a run from the first that is no keyword and no number after one. */
function squeeze({ 0: run, index, input }: RegExpExecArray): string {
  const words = [...run.matchAll(/\S+/g)];
  const isLength = /[a-z] *\* *$/i.test(input.slice(Math.max(0, index - 12), index));
  const isLabel = /(?:^|\n) {0,4}$/.test(input.slice(Math.max(0, index - 5), index));
  const first = words.findIndex(([word], at) => {
    const mayBeNumber = at === 0 ? isLabel || isLength : /^(?:do|assign)$/i.test(words[at - 1]?.[0] ?? "");
    return !isKeyword(word) && !(mayBeNumber && /^\d+$/.test(word));
  });
  const from = words[first]?.index ?? run.length;
  return run.slice(0, from) + run.slice(from).replaceAll(" ", "");
}

/** Blanks mean nothing in fixed form, so they may be inside a word, and need not follow a keyword. */
export const blanksInWords: Rule[] = [
  [/ {2}(do)(\d+) ?(?=[a-z]\w* ?=[^,\n]+,)/gi, ([, word, label]) => `${word} ${label} `],
  [
    / (call|real|integer|logical|subroutine|(?:end ?)?(?:interface|type))(?<=^ {6,80}(?:end )?[a-z]+)(?=[a-z][^=\n]*$)/gim,
    ([, word]) => `${word} `,
  ],
  [/\. {0,8}(?:eq|ne|lt|le|gt|ge|and|or|not|eqv|neqv|true|false) {0,8}\./gi, ([all]) => all.replaceAll(" ", "")],
  [/(?<![\w$.])\d{0,80} ?\.[\d ]{0,400}(?:[de] {0,8}[-+]? {0,8})?\d+/gi, ([all]) => all.replaceAll(" ", "")],
  [/(?<![\w$])[\w$]+(?: +[\w$]+)+/g, squeeze],
];
