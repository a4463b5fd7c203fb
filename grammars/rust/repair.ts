import type { Tree } from "web-tree-sitter";
import { faultyLines, rewriteWithin } from "../../src/core/language/hook-kit/faulty-lines.ts";
import { changesBy, type Overwrite, overwrite, type Rule } from "../../src/core/language/hook-kit/overwrite.ts";
import { mask } from "./mask.ts";

const drop = (): string => "";
const asName = ([word]: RegExpExecArray): string => `_${word.slice(1)}`;

/** Valid code that the grammar lacks, and what it reads in its place. */
const stable: Rule[] = [
  [/\bunsafe(?=\s{1,80}(?:extern\s{0,80}"*\s{0,80}\{|static\b))|\bsafe(?=\s{1,80}(?:fn|static)\b)/g, drop],
  // Words that are keywords only in some places or editions.
  [
    /\braw\b(?<=&\s{0,8}raw)(?!\s{1,80}(?:const|mut)\b)|\b(?:try|gen|async|await|dyn|str|bool|char|[iuf]\d{1,3}|[iu]size)(?=!\s{0,8}[([{])/g,
    asName,
  ],
  [/'\w{1,80}\s{0,8}\+(?<=\bdyn\s{1,8}'\w{1,80}\s{0,8}\+)/g, drop],
  [/-(?<=[<,]\s{0,8}-)(?=\d{1,40}\s{0,8}>)/g, drop],
  [/\b\d(?<=[{,]\s{0,80}\d)(?=\s{0,8}:[^:])/g, () => "_"],
  [/\.\.(?=\s{0,80}\}\s{0,80}=[^=>])/g, drop],
  [/::(?<=\bFn(?:Mut|Once)?::)(?=\()/g, drop],
  [/:(?<=(?:[<,]|\bwhere)\s{0,80}'?\w{1,80}\s{0,8}:)(?=\s{0,80}[,>{])(?<!\bwhere\s{0,80}'?\w{1,80}\s{0,8}:)/g, drop],
  [/:,\s(?<=\bwhere\s[^{]{0,400})/g, () => ":_,"],
  [/\+(?=\s{0,80}>)/g, drop],
  [/\(\)(?=\s{0,8}:[^:])(?<=(?:\bwhere|[,>])\s{0,80}\(\))/g, () => "__"],
  [/\bfor\s{0,8}<[\w\s',]{0,200}>(?=\s{0,80}(?:move\s{1,8})?\|)/g, drop],
];

/** The same for those unstable features that the standard library and its like use most. */
const unstable: Rule[] = [
  [/(?:~const|\[const\])(?=\s{1,8}[\w:])/g, drop],
  [
    /\b(?:const|async)(?<=(?:\bimpl|\bdyn|[:+>])\s{1,80}\w{5})(?=\s{1,8}(?:\w{1,80}::)*[A-Z]\w{0,80}\b(?!\s{0,8}:[^:]))/g,
    drop,
  ],
  [
    /\b(?:const|default|auto)(?=\s{1,8}(?:unsafe\s{1,8})?(?:impl|trait)\b)|\bdefault(?=\s{1,8}(?:type|const)\s{1,8}[A-Z])/g,
    drop,
  ],
  [/\bbox(?=\s{1,8}[\w(&])|\bsuper(?=\s{1,8}let\b)/g, drop],
  [/\bbecome(?=\s{1,8}\w)/g, () => "return"],
];

/** The grammar takes attributes only before some kinds of expression, pattern and parameter. */
const attribute: Rule = [
  /#\[[^[\]]{0,400}\](?!\s{0,400}(?:#|(?:pub|fn|struct|enum|impl|mod|trait|const|static|type|async|unsafe|extern|union|macro_rules)\b))/g,
  drop,
];

/** The grammar has no `where` clause on a unit struct. One that runs into the next item lacks its `;`, and stays. */
const unitStructBounds: Rule = [
  /\bwhere\b(?<=\bstruct\s{1,80}\w{1,80}\s{0,80}(?:<[^;{]{0,400}>\s{0,80})?where)(?:[^;{}[\]]|\[[^[\]]{0,80}\]){0,400}(?=;)/g,
  ([clause]) =>
    clause.includes(":") && !/\b(?:fn|struct|const|static|type|use|mod|let)\s+\w/.test(clause) ? "" : clause,
];

/** A macro's input may hold any token, but the grammar's lacks `~`, and a `$` that starts no variable. */
function strayTokensInMacros(code: string): Overwrite[] {
  const changes: Overwrite[] = [];
  let depth = 0;
  for (const { 0: token, index } of code.matchAll(
    /!(?<=\w!)(?:\s{0,80}\w{1,80})?\s{0,80}[([{]|[()[\]{}~]|\$(?![\w(])/g,
  )) {
    if (token === "~" || token === "$") {
      if (depth > 0) changes.push({ start: index, text: "@" });
    } else if (depth > 0 || token.startsWith("!")) {
      depth += /[([{]$/.test(token) ? 1 : -1;
    }
  }
  return changes;
}

export function* repair(text: string, tree: Tree): Iterable<string> {
  const code = mask(text);
  const lines = faultyLines(text, tree);
  yield rewriteWithin(
    text,
    overwrite(text, [...changesBy([...stable, ...unstable], code), ...strayTokensInMacros(code)]),
    lines,
  );
  yield overwrite(text, changesBy([unitStructBounds], code));
  yield rewriteWithin(text, overwrite(text, changesBy([attribute], code)), lines);
}
