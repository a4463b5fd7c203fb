import {
  allButOneBranch,
  type Conditional,
  conditionalsOf,
  isNeverTaken,
} from "../../src/core/language/hook-kit/conditionals.ts";
import { overlapping } from "../../src/core/language/hook-kit/faulty-lines.ts";
import { blank, type Span } from "../../src/core/text/blank.ts";
import { blockMarkOf } from "./blocks.ts";

/** The preprocessor's lines, each with the lines that a backslash joins to it. */
export function directivesOf(text: string): Span[] {
  const lines = text.matchAll(/^(?! {5}#)[ \t]*#(?:.*\\\r?\n)*.*/gm);
  return [...lines].map(({ 0: line, index }) => ({ start: index, end: index + line.length }));
}

/** Whether a branch closes each block that it opens, and no other. */
function isBalanced(branch: string): boolean {
  const code = branch.replace(/'[^'\n]*'|"[^"\n]*"|!.*|^[c*#].*/gim, (part) => (/^c[a-z]/i.test(part) ? part : ""));
  let depth = 0;
  for (const line of code.replace(/&\s*&?|\n {5}[^\s0a-z]/gi, " ").split("\n")) {
    const mark = blockMarkOf(line);
    if (mark) depth += mark.opens ? 1 : -1;
    if (depth < 0) return false;
  }
  return depth === 0;
}

/** Whether the branches end a statement that starts before them, or start one that ends after them. */
function areRivals(text: string, { start, end, branches }: Conditional): boolean {
  const continues = (span: Span): boolean =>
    /&\s*(?:!.*\s*)?$/.test(text.slice(Math.max(span.start, span.end - 200), span.end));
  const isContinued = continues({ start: 0, end: start });
  if (branches.some((branch) => text.slice(branch.start, branch.end).trim() && continues(branch) !== isContinued))
    return true;
  const continuation = /^\s*\n {5}[^\s0a-z!]/i;
  const startsMidway = branches.some((branch) => continuation.test(text.slice(branch.start, branch.start + 200)));
  return startsMidway || isContinued || continuation.test(text.slice(end, end + 200));
}

/**
 * Leaves one branch of each conditional that splits a statement or a block, as one with a header for a procedure
 * in each branch does. The grammar reads an `#if` only around whole ones.
 */
export function withWholeConditionals(text: string): string {
  const partial = conditionalsOf(text, directivesOf(text)).filter(
    (conditional) =>
      areRivals(text, conditional) ||
      !conditional.branches.every(({ start, end }) => isBalanced(text.slice(start, end))),
  );
  return blank(text, allButOneBranch(partial));
}

/**
 * Rewrites without the directives that have a fault between them, then without any, and then without the code under
 * `#if 0`, which often is prose.
 */
export function* withoutDirectives(text: string, faults: readonly Span[]): Iterable<string> {
  const directives = directivesOf(text);
  const conditionals = conditionalsOf(text, directives);
  // An `#if` that is never closed is an error, and stays one.
  if (conditionals.length === 0 && /^[ \t]*#[ \t]*(?:if|el|endif)/m.test(text)) return;
  const faulty = overlapping(conditionals, faults);
  yield blank(
    text,
    faulty.flatMap((conditional) => conditional.directives),
  );
  // An `#include` may give the last items of a list.
  const commas = [...text.matchAll(/,(?= {0,8}&\s{0,80}#include.*\s{0,200}&?\))/g)];
  yield blank(text, [...directives, ...commas.map(({ index }) => ({ start: index, end: index + 1 }))]);
  yield blank(text, [...directives, ...conditionals.flatMap(({ branches }) => branches.filter(isNeverTaken))]);
}
