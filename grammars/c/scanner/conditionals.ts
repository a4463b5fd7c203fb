import type { Span } from "../../../src/core/text/blank.ts";
import type { Directive } from "./tokenize.ts";
import type { Kind, Tokens } from "./tokens.ts";

/** The directives of one conditional, from its `#if` to its `#endif`. */
export type Conditional = Directive[];

export interface Conditionals {
  /** An inner one before those around it. */
  all: Conditional[];
  /** Whether every `#if` has its `#endif`, and the reverse. */
  paired: boolean;
  /** The branches of `#if 0`. */
  disabled: Span[];
  /** Branches that cannot be parsed beside the others. Their tokens are marked in `dropped`. */
  droppedSpans: Span[];
  /** 1 for each token that is to be blanked. */
  dropped: Uint8Array;
  /** Those of them that open a rival `if`, and so give way to a semicolon. */
  rivalBraces: Set<number>;
}

/** The tokens of a branch that are still kept, in brief. */
interface Branch {
  opening: Directive;
  closing: Directive;
  first: number;
  last: number;
  /** How many more brackets it opens than it closes. */
  opens: number;
  closesOuter: boolean;
  hasStray: boolean;
  hasSemicolon: boolean;
}

export const conditionalNames: ReadonlySet<string> = new Set(
  "if ifdef ifndef elif elifdef elifndef else endif".split(" "),
);
const never = /\s*(?:0|\(0\))[ \t]*(?:\r?\n|\/[/*]|&&[^|\n]*\n)/y;
const itemEnds = new Set<Kind>([";", "{", "}", ":", "end"]);
const infixes = new Set<Kind>(["|", "&", "+", ","]);
/** Each level of nesting reads its tokens again. */
const maxNesting = 32;

/**
 * Decides which branches are parsed. All are, wherever they make sense one after another. Where they are
 * rival starts or ends of one construct, only the first is.
 */
export function resolveConditionals(tokens: Tokens, directives: readonly Directive[]): Conditionals {
  const dropped = new Uint8Array(tokens.length);
  const result: Conditionals = {
    all: [],
    paired: true,
    disabled: [],
    droppedSpans: [],
    dropped,
    rivalBraces: new Set(),
  };
  const open: Conditional[] = [];
  for (const directive of directives) {
    if (!conditionalNames.has(directive.name)) continue;
    if (directive.name.startsWith("if")) open.push([]);
    const conditional = open.at(-1);
    conditional?.push(directive);
    if (!conditional) result.paired = false;
    else if (directive.name === "endif") {
      open.pop();
      result.all.push(conditional);
      const hasRivals = conditional.length > 2 || isDisabled(tokens.text, conditional[0]);
      if (hasRivals && open.length < maxNesting) resolve(tokens, conditional, result);
    }
  }
  if (open.length > 0) result.paired = false;
  return result;
}

/** Whether a directive is `#if 0`. */
export function isDisabled(text: string, directive: Pick<Directive, "name" | "nameEnd"> | undefined): boolean {
  never.lastIndex = directive?.nameEnd ?? 0;
  return directive?.name === "if" && never.test(text);
}

function resolve(tokens: Tokens, conditional: Conditional, result: Conditionals): void {
  const drop = ({ opening, closing }: Branch): void => {
    result.dropped.fill(1, opening.next, closing.next);
    result.droppedSpans.push({ start: opening.end, end: closing.start });
  };
  const live: Branch[] = [];
  for (const branch of branchesOf(tokens, conditional, result.dropped)) {
    if (isDisabled(tokens.text, branch.opening)) {
      result.disabled.push({ start: branch.opening.end, end: branch.closing.start });
      const isCode = isBalanced(branch) && !branch.hasStray && branch.hasSemicolon && tokens.is(branch.last, ";", "}");
      if (branch.first >= 0 && !isCode) drop(branch);
    } else if (branch.first >= 0) live.push(branch);
  }
  const [chosen, ...rivals] = live;
  if (!chosen || live.every((branch) => isWhole(tokens, branch))) return;
  for (const rival of rivals) {
    // A block that only this branch opens or closes has its other end in another conditional, which stays too.
    if (rival.opens !== 0 && itemEnds.has(tokens.kind(rival.last)) && isWhole(tokens, chosen)) continue;
    if (!canNest(tokens, chosen, rival)) drop(rival);
    else if (rival.opens > 0) {
      result.dropped[rival.last] = 1;
      result.rivalBraces.add(rival.last);
    }
  }
}

function branchesOf(tokens: Tokens, conditional: Conditional, dropped: Uint8Array): Branch[] {
  return conditional.slice(1).map((closing, index) => {
    const opening = conditional[index] ?? closing;
    const branch = {
      opening,
      closing,
      first: -1,
      last: -1,
      opens: 0,
      closesOuter: false,
      hasStray: false,
      hasSemicolon: false,
    };
    for (let token = opening.next; token < closing.next; token++) {
      if (dropped[token]) continue;
      const kind = tokens.kind(token);
      if (branch.first < 0) branch.first = token;
      branch.last = token;
      if (kind === "{" || kind === "(") branch.opens++;
      else if (kind === "}" || kind === ")") branch.closesOuter = --branch.opens < 0 || branch.closesOuter;
      else if (kind === "stray") branch.hasStray = true;
      else if (kind === ";") branch.hasSemicolon = true;
    }
    return branch;
  });
}

function isBalanced({ opens, closesOuter }: Branch): boolean {
  return opens === 0 && !closesOuter;
}

/** Whether a branch leaves the parser where it found it, so that another may follow. */
function isWhole(tokens: Tokens, branch: Branch): boolean {
  const first = tokens.kind(branch.first);
  const last = tokens.kind(branch.last);
  const after = tokens.kind(branch.closing.next);
  const before = tokens.kind(branch.opening.next - 1);
  const followsItem = itemEnds.has(before);
  if (!isBalanced(branch) || first === "else" || first === "=" || first === ":") return false;
  // Only one statement fits between `do` and `while`, or between `if` and `else`.
  if (before === "do" || (before === ")" && after === "else" && last !== "else")) return false;
  if (last === "}") return after !== ";" && (first !== "{" || (followsItem && branch.hasSemicolon));
  if (last === ";" || last === "," || last === ":" || last === "else") return after !== "{" || followsItem;
  if (first === "string" && last === "string") return true;
  const endsInOperator = last === "|" || (last === "&" && tokens.kind(branch.last - 1) === "&");
  if (infixes.has(first) !== endsInOperator) return true;
  return after !== "{" && endsWithMacros(tokens, branch, followsItem);
}

/** Whether only macros, which need no semicolon, follow a branch's last complete item. */
function endsWithMacros(tokens: Tokens, { first, last }: Branch, followsItem: boolean): boolean {
  let depth = 0;
  for (let token = last; token >= first; token--) {
    const kind = tokens.kind(token);
    if (kind === ")") depth++;
    else if (kind === "(") depth--;
    else if (depth === 0 && !tokens.isMacro(token)) return itemEnds.has(kind);
  }
  return followsItem;
}

/** Whether two branches are rival `if (...)` lines. The second then fits inside the first, without its brace. */
function canNest(tokens: Tokens, chosen: Branch, rival: Branch): boolean {
  const isHeader = ({ first, last, opens, closesOuter }: Branch): boolean =>
    tokens.spelling(first) === "if" && !closesOuter && tokens.kind(last) === (opens === 0 ? ")" : "{") && opens <= 1;
  return isHeader(chosen) && isHeader(rival) && chosen.opens === rival.opens;
}
