import type { Rule } from "../../src/core/language/hook-kit/overwrite.ts";

/** A pattern for what follows the start of a statement: a line's start and label, a `;`, or an `if (...)`. */
function atStatement(pattern: RegExp): RegExp {
  return new RegExp(String.raw`(?=\S)(?<=(?:^[ \t\d]{0,80}|[;)][ \t]{0,80}))(?:${pattern.source})`, "gim");
}

const drop = (): string => "";
const asName = ([all]: RegExpExecArray): string => all.replace(/\W/g, "_");

/** Valid code, most of it from FORTRAN 77 or a common extension, that the grammar lacks, and what it reads instead. */
export const missingSyntax: Rule[] = [
  // Alternate returns: `*` as a dummy argument, and `*10` or `&10` in a call.
  [/\b(?:subroutine|entry) [\w $]{1,80}\([\w\s$,*&]{1,4000}/gi, ([all]) => all.replaceAll("*", "_")],
  [/[*&](?<=[(,] {0,80}.)(?= {0,8}\d+ {0,80}[,)])/g, drop],
  // Blank common, and a comma between named blocks.
  [/\/(?<=\bcommon {0,80}.) {0,80}\//gi, drop],
  [atStatement(/(?:common|namelist) {0,80}\/.*/), ([all]) => all.replace(/,(?= {0,200}\/)/g, " ")],
  // Lengths.
  [/,(?<=\bcharacter {0,8}\* {0,8}(?:\d{1,8}|\(\*\)) {0,8},)(?!.{0,400}::)/gi, drop],
  [
    atStatement(/(?:character|real|integer|complex|logical)\b[^=\n]*$/),
    ([all]) =>
      all.replace(
        /(?<=[\w)].{0,80}[, ][\w$]+(?:\([^()]*\))? ?)\* ?(?:\((?!\*\))[^()]{1,80}\)|\d{1,8}(?= ?\())/g,
        (length) => " ".repeat(length.length),
      ),
  ],
  // Input and output.
  [/,(?<=\bread {0,8}\([^()\n]{1,200}\) {0,8},)/gi, drop],
  [atStatement(/(?:type|accept)(?= {1,8}[*\d']|\*)/), () => "read"],
  [atStatement(/end file\b|back space\b/), ([all]) => all.replace(" ", "")],
  [/(?<=\bprogram {1,8}\w{1,63} {0,8})\([^()\n]*\)/gi, drop],
  // Jumps.
  [atStatement(/go ?to(?:\d+| +[a-z]\w*)(?=[ \t]*\r?$)/), () => "exit"],
  [atStatement(/pause +\d+/), () => "pause"],
  // A label on a statement that ends or divides a block, or on a declaration.
  [/^[ \t]{0,80}\d{1,5}(?=[ \t]+(?:else|end ?(?:where|block|associate)|integer |real |logical |data ))/gim, drop],
  // Extensions.
  [/x(?<='x)\b(?= {0,80}(?:[,/)]|\r?$))(?<!format.{0,200})/gim, drop],
  [/%(?<=[(,] {0,80}%)(?=(?:val|ref|loc|descr) ?\()/gi, drop],
  [atStatement(/parameter +[a-z]\w* ?=/), ([all]) => `integer::${all.slice("parameter".length)}`],
  [/\bnon_recursive\b/gi, () => "recursive"],
  // Type names where the grammar knows only intrinsic ones, and their parameters.
  [/(?<=(?:\[|\(\/) {0,8})(?!(?:integer|real|complex|logical|character)\b)[a-z]\w* {0,8}::/gi, drop],
  [
    /\((?<=(?:\b(?:type|class) is|\ballocate) ?\( ?(?!character|integer|real|complex|logical)\w{1,63}\()[^()\n]{1,80}\)(?= ?::| ?\) *\r?$)/gim,
    drop,
  ],
];

/** Rewrites that cost the tree some detail, and so are only for lines that have a fault. */
export const coarse: Rule[] = [
  // The grammar knows only the common edit descriptors.
  [/\((?<=^[ \t]{0,80}\d{1,5}[ \t]{1,80}format {0,80}\()(?!.*\) *=).*/gim, ([all]) => all.replace(/[^()'\s]/g, "a")],
  // `DATA` may come among the executable statements, where only a list such as that of `READ` fits.
  [
    /^([ \t]{0,80}?)( {2})?data\b(?= ?[\w$(])([^\n/]*\/[^\n]*)\/(?=[ \t]*\r?$)/gim,
    ([, indent, room, list = ""]) =>
      `${indent}${room ? "read*," : "read"}${list.replace(/\/ *,/g, (end) => ",".padEnd(end.length)).replaceAll("/", ",")}`,
  ],
];

const keywords =
  "abstract|allocate|assign|associate|backspace|bind|case|character|class|close|codimension|common|complex|contains|continue|deallocate|default|elemental|endfile|enum|equivalence|forall|function|goto|implicit|import|impure|integer|intent|interface|logical|managed|module|namelist|notify|nullify|pause|pinned|procedure|program|protected|pure|recursive|result|return|rewind|simple|submodule|subroutine|then|typeof|use|volatile";

/** Fortran reserves no word, but the grammar does: these are variables, where they are assigned to. */
export const keywordAsVariable: Rule = [
  atStatement(new RegExp(String.raw`(?:${keywords})(?= {0,80}(?:\([^()=\n]{0,80}\) {0,80})?(?:=(?!=)|%))`)),
  ([word]) => `_${word.slice(1)}`,
];

/** What a preprocessor's macro looks like where no variable fits: as a type, as a whole line, or around a name. */
export const macros: Rule[] = [
  [
    /(?<=^[ \t]{0,80})(?=[A-Z\d]*_)[A-Z_][A-Z\d_]{3,}(?=[ \t]+[a-zA-Z]|[ \t]*(?:\(\w+\))?[ \t]{0,8}(?:::|,.*::))/gm,
    () => "real",
  ],
  [/(?<=^[ \t]{0,80})_*[A-Z][A-Z\d]*_[A-Z\d_]*(?=[ \t]*\r?$)/gm, drop],
  [/\b[A-Z][A-Z_\d]{2,62}\(\w{1,63}\)(?=[ \t]*(?:,|&|\r?$))(?<=(?:=>|::|,|^)[ \t]{0,80}\w+\(\w+\))/gm, asName],
];
