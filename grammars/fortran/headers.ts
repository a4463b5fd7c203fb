import { type Overwrite, overwrite } from "../../src/core/language/hook-kit/overwrite.ts";
import { mask } from "./mask.ts";

// These patterns are for a statement without its blanks.
const size = String.raw`\*\d+|\*?\((?:[^()]|\([^()]*\))*\)`;
const type = `(?:integer|real|logical|character|complex|doubleprecision|doublecomplex|byte|type|class)(?:${size})?`;
const attribute = "recursive|pure|impure|elemental|module";
const name = String.raw`[a-z][\w$]*`;
const names = `${name}(?:,${name})*`;
/** Each matches the keywords of one kind of header, up to its name. */
const headers = [
  String.raw`(?:${attribute})*subroutine(?=${name}(?:\([\w$,*]*\)(?:bind\(.*\))?)?$)`,
  String.raw`(?:${attribute})*(?:${type}(?:${attribute})*)?function(?=${name}(?:\*\d+)?\((?:${names})?\)(?:(?:result|bind)\(.*\))?$)`,
  `moduleprocedure(?=${names}$)`,
  `(?:program|blockdata|module)(?=${name}$)`,
];
const header = new RegExp(`^(?:${headers.join("|")})`, "i");
const unitEnd = new RegExp(
  `^end(?:$|(?:subroutine|function|program|module|submodule|procedure|blockdata)(?=(?:${name})?$))`,
  "i",
);
const listStart = /^(?:contains|(?:abstract)?interface(?:[a-z][\w$]*(?:\([^()]*\))?)?)$/i;
/** Inside a unit, only these lines are worth a closer look. */
const boundary = /^[ \t\d]*(?:e *n *d|contains|interface|abstract)/i;
/** A module's name may start with a keyword. */
const moduleStatement = /^\s*module +[\w$]+\s*$/i;
const keyword = new RegExp(`${type}|${attribute}|subroutine|function|program|procedure|block|data|end`, "gi");
/** A header with every continuation line that FORTRAN 77 allows is shorter. */
const maxLength = 2000;

/** Respells the keywords that start a statement, if a name touches them or they touch each other. */
function separated(line: string, from: number, keywords: string): string | undefined {
  let end = from;
  for (let count = 0; count < keywords.length; end++) if (/\S/.test(line.charAt(end))) count++;
  const words = keywords.match(keyword) ?? [];
  const written = line.slice(from, end).replace(/(?<=double)\s+/i, "");
  const wordsOf = (text: string): string => text.replace(/[^a-z]+/gi, " ");
  if (!/[\w$]/.test(line.charAt(end)) && wordsOf(written) === wordsOf(words.join(" "))) return undefined;
  // The name keeps its place, so the spaces come from the label's columns. After a tab, a prefix may have to go.
  while (words.length > 1 && words.join(" ").length >= end) words.shift();
  const spaced = `${words.join(" ")} `;
  return spaced.length <= end ? spaced.padStart(end) : undefined;
}

/**
 * Fixed form needs no blanks in `SUBROUTINEB(X)`, which the grammar would take for a macro and not flag. Only its
 * place tells the header `REALFUNCTIONF(N)` from an array's declaration. The text has a statement on each line.
 */
export function withSpacedHeaders(text: string): string {
  const changes: Overwrite[] = [];
  let expectsHeader = true;
  for (const { 0: whole, index: start } of text.matchAll(/^[ \t\d]*[a-z].*/gim)) {
    if (!expectsHeader && !boundary.test(whole)) continue;
    const line = mask(whole);
    const from = line.search(/[a-z]/i);
    const statement = line.slice(from).replace(/\s+/g, "").slice(0, maxLength);
    const end = unitEnd.exec(statement);
    const match = end ?? (expectsHeader ? header.exec(statement) : null);
    // A label may be the target of a jump, so it stays.
    const labelEnd = line.slice(0, from).trimEnd().length;
    const offset = labelEnd > 0 ? labelEnd + 1 : 0;
    const spaced = match && offset <= from && separated(line.slice(offset), from - offset, match[0]);
    if (spaced && !moduleStatement.test(line)) changes.push({ start: start + offset, text: spaced });
    expectsHeader = end !== null || listStart.test(statement);
  }
  return overwrite(text, changes);
}
