// A language's hooks say nothing of what they rewrite. It is found here, by comparing what the parser saw with the source.
import type { Node, Tree } from "web-tree-sitter";
import type { Span } from "../../text/blank.ts";
import { lastAtMost } from "../../text/last-at-most.ts";
import type { ParsedSource } from "../parse.ts";

export interface Changes {
  /** In order. Each takes in whole words, and the spaces and comments between two changes. */
  spans: Span[];
  starts: number[];
  /** The source, in the form that the grammar reads. */
  code: string;
}

const known = new WeakMap<Tree, Changes>();

/** Equal stretches are passed over this much at a time. */
const stride = 256;

const wordCharacter = /[\p{L}\p{N}_]/u;
const word = /^[\p{L}\p{N}_]+$/u;

export function isWordAt(text: string, index: number): boolean {
  return wordCharacter.test(text.charAt(index));
}

/** Where the parser saw something other than the source. */
export function changesOf(parsed: ParsedSource): Changes {
  const { grammar, tree, text, repaired } = parsed;
  let changes = known.get(tree);
  if (!changes) {
    const isSame = text === repaired;
    const code = (!isSame && grammar.hooks.fragments?.asCode?.(text)) || text;
    const spans = isSame ? [] : differences(parsed, code);
    changes = { spans, starts: spans.map(({ start }) => start), code };
    known.set(tree, changes);
  }
  return changes;
}

function differences({ tree, text, repaired, stalledAt = text.length }: ParsedSource, code: string): Span[] {
  const spans: Span[] = [];
  for (let from = 0; from < stalledAt; from += stride) {
    const to = Math.min(from + stride, stalledAt);
    if (text.slice(from, to) === repaired.slice(from, to)) continue;
    for (let at = Math.max(from, spans.at(-1)?.end ?? 0); at < to; at++) {
      const seen = repaired.charCodeAt(at);
      if (seen === text.charCodeAt(at) || seen === code.charCodeAt(at)) continue;
      if (isSpace(seen) && isSpace(code.charCodeAt(at))) continue;
      const last = spans.at(-1);
      let [start, end] = [at, at + 1];
      if (isWordAt(code, at)) {
        while (start > (last?.end ?? 0) && isWordAt(code, start - 1)) start--;
        while (isWordAt(code, end)) end++;
      }
      if (last && holdsNoCode(tree, repaired, last.end, start)) last.end = end;
      else spans.push({ start, end });
      at = end - 1;
    }
  }
  return spans;
}

function isSpace(code: number): boolean {
  return code === 32 || (code >= 9 && code <= 13);
}

function holdsNoCode(tree: Tree, repaired: string, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    if (isSpace(repaired.charCodeAt(at))) continue;
    const leaf = "/#!".includes(repaired.charAt(at)) ? tree.rootNode.descendantForIndex(at, at + 1) : null;
    if (!leaf?.type.includes("comment") || leaf.endIndex > end) return false;
    at = leaf.endIndex - 1;
  }
  return true;
}

/** Whether one word stands for another, as where a keyword is used as a name. Its node is as good as any. */
export function isRespelled({ repaired }: ParsedSource, code: string, { start, end }: Span): boolean {
  const isWhole = !isWordAt(code, start - 1) && !isWordAt(code, end);
  return isWhole && word.test(code.slice(start, end)) && word.test(repaired.slice(start, end));
}

/**
 * Whether a node is made of what a repair wrote, and stands for nothing in the source.
 *
 * ```c
 * va_arg(list, char *)   // the source
 * va_arg(list, ______)   // what the parser saw: the last identifier is filler
 * ```
 */
export function isFiller(parsed: ParsedSource, node: Node): boolean {
  const { spans, starts, code } = changesOf(parsed);
  if (spans.length === 0) return false;
  const { startIndex: start, endIndex: end } = node;
  const span = spans[lastAtMost(starts, end - 1)];
  if (!span || span.end <= start || node.isError) return false;
  const splitsWord = (index: number): boolean => isWordAt(code, index - 1) && isWordAt(code, index);
  if (node.id === parsed.tree.rootNode.id) return false;
  const seen = parsed.repaired.slice(start, end);
  if (start < span.start || span.end < end) {
    if (node.childCount > 0) return splitsWord(start);
    // Several words may have been joined into one name.
    return splitsWord(start) || splitsWord(end) || (word.test(seen) && /^\w+ +\w/.test(code.slice(start, end)));
  }
  if (splitsWord(start) || splitsWord(end)) return true;
  const isAsWritten = seen === code.slice(start, end) || seen === parsed.text.slice(start, end);
  return !isAsWritten && !isRespelled(parsed, code, { start, end });
}
