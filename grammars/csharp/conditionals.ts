import {
  allButOneBranch,
  type Conditional,
  conditionalsOf,
  isNeverTaken,
} from "../../src/core/language/hook-kit/conditionals.ts";
import { blank, type Span } from "../../src/core/text/blank.ts";
import type { Masked } from "./mask.ts";

/**
 * The grammar reads an `#if` only around whole declarations, statements and expressions. These rewrites drop the
 * directives of the others, and then of all. Code goes only where branches are rival parts of one construct, or
 * under `#if false`, which often holds prose.
 */
export function* withoutConditionals(text: string, { code, directives }: Masked): Iterable<string> {
  const all = conditionalsOf(text, directives);
  const partial: Conditional[] = [];
  const rivals: Span[] = [];
  for (const conditional of all) {
    // An inner conditional comes first, and what it drops is no part of the outer one.
    const inner = rivals.slice(rivals.findLastIndex(({ start }) => start < conditional.start) + 1);
    if (isWhole(code, conditional, inner)) continue;
    partial.push(conditional);
    for (const branch of conditional.branches.slice(1)) rivals.push(branch);
  }
  const mended = blank(text, allButOneBranch(partial));
  yield mended;
  const lines = all.flatMap((conditional) => conditional.directives);
  yield blank(mended, lines);
  yield blank(mended, [...lines, ...all.flatMap(({ branches }) => branches.filter(isNeverTaken))]);
}

/** Whether each branch leaves the parser where it found it, so that another may follow. */
function isWhole(code: string, { start, end, branches }: Conditional, dropped: readonly Span[]): boolean {
  const within = (span: Span): Span => ({ start: span.start - start, end: span.end - start });
  const kept = blank(code.slice(start, end), dropped.map(within));
  const before = codeCharFrom(code, start - 1, -1);
  const after = codeCharFrom(code, end, 1);
  return branches
    .map((branch) => kept.slice(branch.start - start, branch.end - start).trim())
    .every((branch) => branch === "" || (isBalanced(branch) && canRepeat(before, branch, after)));
}

/** The nearest character that is not a space. The search is bounded, since directives are spaces too. */
function codeCharFrom(code: string, from: number, step: number): string {
  let at = from;
  while (code.charCodeAt(at) <= 32 && Math.abs(at - from) < 4000) at += step;
  return code.charAt(at).trim();
}

function isBalanced(branch: string): boolean {
  let depth = 0;
  for (const [bracket] of branch.matchAll(/[(){}[\]]/g)) {
    depth += "({[".includes(bracket) ? 1 : -1;
    if (depth < 0) return false;
  }
  return depth === 0;
}

function canRepeat(before: string, branch: string, after: string): boolean {
  if (/^(?:else|catch|finally|where)\b|^=/.test(branch)) return false;
  if (branch.startsWith("[") && branch.endsWith("]")) return after !== ";";
  if (branch.endsWith(",")) return /[,{([]/.test(before);
  if (branch.startsWith("{") && before === ")") return false;
  // After `)` or `]` it is the member that has a header or attributes in common with its rivals.
  return /[;}:]/.test(branch.slice(-1)) && /^[;{}:\]]?$/.test(before) && after !== ";";
}
