import type { Span } from "../../text/blank.ts";
import { lastAtMost } from "../../text/last-at-most.ts";
import type { ParsedSource } from "../parse.ts";
import { changesOf, isRespelled, isWordAt } from "./changes.ts";

/** Arguments longer than this are not joined to a hidden name. */
const maxArgumentsLength = 2000;

/**
 * The pieces of a source that its tree lacks, because a repair or a choice between `#if` branches took them out.
 * They are in the order of their starts. With `isWanted`, only those in or beside the changes that it accepts.
 */
export function hiddenSpans(parsed: ParsedSource, isWanted: (span: Span) => boolean = () => true): Span[] {
  const { spans, code } = changesOf(parsed);
  const split = parsed.grammar.hooks.fragments?.split;
  const { masks = [] } = parsed;
  const maskStarts = masks.map(({ start }) => start);
  return spans.flatMap((changed) => {
    if ((masks[lastAtMost(maskStarts, changed.end - 1)]?.end ?? 0) > changed.start) return [];
    const span = trimmed(code, changed);
    if (span.start === span.end || isRespelled(parsed, code, span)) return [];
    const whole = withWholeCalls(code, span);
    if (!isWanted(whole)) return [];
    const pieces = split?.(code, whole) ?? [whole];
    return pieces
      .map((piece) => trimmed(code, piece))
      .filter((piece) => piece.start < piece.end && (pieces.length === 1 || isWanted(piece)));
  });
}

function trimmed(code: string, { start, end }: Span): Span {
  const kept = code.slice(start, end).trimStart();
  return { start: end - kept.length, end: end - kept.length + kept.trimEnd().length };
}

/** A call is lost with its name, or with its parentheses, so the piece takes in the other half. */
function withWholeCalls(code: string, { start, end }: Span): Span {
  const whole = { start, end };
  if (code[start] === "(") {
    let name = code[start - 1] === " " ? start - 1 : start;
    for (; isWordAt(code, name - 1); name--) whole.start = name - 1;
  }
  if (code[end] !== "(" || !isWordAt(code, end - 1)) return whole;
  for (let at = end, depth = 0; at < end + maxArgumentsLength; at++) {
    if (code[at] === "(") depth++;
    else if (code[at] === ")" && --depth === 0) return { start: whole.start, end: at + 1 };
  }
  return whole;
}
