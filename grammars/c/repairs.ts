import type { Node, Tree } from "web-tree-sitter";
import type { Span } from "../../src/core/text/blank.ts";
import { lastAtMost } from "../../src/core/text/last-at-most.ts";
import { isDisabled, resolveConditionals } from "./scanner/conditionals.ts";
import { Edits } from "./scanner/edits.ts";
import { keywordsOfC, keywordsOfCpp } from "./scanner/keywords.ts";
import { type Directive, tokenize } from "./scanner/tokenize.ts";
import type { Tokens } from "./scanner/tokens.ts";

/** Conditions under which a header holds another language. */
const foreignToC = /^\s*(?:defined[\s(]*)?(?:__cplusplus|__OBJC__|__ASSEMBLER__|__ASSEMBLY__)\b/;
const foreignToCpp = /^\s*(?:defined[\s(]*)?(?:__OBJC__|__ASSEMBLER__|__ASSEMBLY__)\b/;
/** An error node longer than this says little about where its cause is. */
const maxFaultLength = 2000;

/** What `prepare` could not foresee. Each proposal mends every fault of its kind, so a file is parsed few times. */
export function* repairsOf(text: string, tree: Tree, isCpp: boolean): Generator<string> {
  const { tokens, directives } = tokenize(text, isCpp ? keywordsOfCpp : keywordsOfC);
  tokens.pairBrackets();
  const faults = innermostFaults(tree);
  const edits = new Edits(text);
  blankForeignBranches(tokens, directives, faults, isCpp ? foreignToCpp : foreignToC, edits);
  blankMacroArguments(tokens, faults, edits);
  yield edits.apply();
  yield emptyLostBodies(tokens, tree, isCpp);
}

/** In source order. */
function innermostFaults(tree: Tree): Span[] {
  const faults: Span[] = [];
  const pending: Node[] = [tree.rootNode];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const span = { start: node.startIndex, end: node.endIndex };
    const isSmall = node.isError && span.end - span.start < maxFaultLength;
    const inner = isSmall ? [] : node.children.filter((child) => child.hasError || child.isError);
    if (inner.length === 0) faults.push(span);
    for (const child of inner.reverse()) pending.push(child);
  }
  return faults;
}

/** Tells whether any of some ordered faults touches a span. */
function touchTest(faults: readonly Span[]): (span: Span) => boolean {
  const starts = faults.map(({ start }) => start);
  return ({ start, end }) => (faults[lastAtMost(starts, end)]?.end ?? -1) >= start;
}

function blankForeignBranches(
  tokens: Tokens,
  directives: Directive[],
  faults: Span[],
  foreign: RegExp,
  edits: Edits,
): void {
  const { text } = tokens;
  const isTouched = touchTest(faults);
  for (const [opening, closing] of resolveConditionals(tokens, directives).all) {
    if (!opening || !closing || opening.name === "ifndef") continue;
    const branch = { start: opening.end, end: closing.start };
    const isForeign = isDisabled(text, opening) || foreign.test(text.slice(opening.nameEnd, opening.end));
    if (isForeign && isTouched(branch)) edits.blank(branch);
  }
}

/** Any tokens are valid as a macro's arguments. Those that the grammar could not read become one name. */
function blankMacroArguments(tokens: Tokens, faults: Span[], edits: Edits): void {
  const isTouched = touchTest(faults.filter(({ start, end }) => end - start < maxFaultLength));
  for (let token = 0; token < tokens.length; token++) {
    const close = tokens.closer(token + 1);
    if (tokens.kind(token + 1) !== "(" || close <= token + 2 || !tokens.isMacro(token)) continue;
    if (!isTouched({ start: tokens.start(token + 1), end: tokens.start(close) })) continue;
    edits.blank({ start: tokens.start(token + 2), end: tokens.end(close - 1) }, "_");
    token = close;
  }
}

/**
 * Empties each body that an error made the parser lose the end of, so that the definitions after it
 * are read. A character that is never valid keeps the error in its place.
 */
function emptyLostBodies(tokens: Tokens, tree: Tree, isCpp: boolean): string {
  const edits = new Edits(tokens.text);
  for (let open = 0; open < tokens.length; open++) {
    const close = tokens.closer(open);
    if (tokens.kind(open) !== "{" || close === open || !opensBody(tokens, open, isCpp)) continue;
    const body = { start: tokens.start(open), end: tokens.end(close) };
    const parsed = tree.rootNode.namedDescendantForIndex(body.start, body.start + 1);
    const isLost = parsed?.endIndex !== body.end && (parsed?.hasError || parsed?.isError);
    if (isLost && close > open + 1) edits.blank({ start: tokens.start(open + 1), end: tokens.end(close - 1) }, "@");
    open = close;
  }
  return edits.apply();
}

/** A function's body, or in C a struct's. A class holds too many definitions to be emptied. */
function opensBody(tokens: Tokens, open: number, isCpp: boolean): boolean {
  const before = tokens.kind(open - 1);
  if (before === ")" || before === "specifier" || before === "noexcept") return true;
  return !isCpp && (before === "record" || tokens.kind(open - 2) === "record");
}
