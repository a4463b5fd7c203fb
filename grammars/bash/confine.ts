import { overwrite } from "../../src/core/language/hook-kit/overwrite.ts";
import { blank, type Span } from "../../src/core/text/blank.ts";
import { isComplete } from "./scanner/commands.ts";

const functionStart = /^([ \t]{0,16})(?:function[ \t]+[^\s(){]+(?:[ \t]*\(\))?|[\w:./-]+[ \t]*\(\))\s{0,80}\{\s*$/;
/** A redirection with no target. From most other errors the grammar does not recover. */
const smallError = ":>;";
/** Each suspect costs a scan of its function. */
const maxSuspects = 32;

/** The bodies of the functions, as the layout shows them. */
function* bodiesOf(text: string): Iterable<Span> {
  let open: { start: number; closer: string } | undefined;
  let previous = "";
  for (const { 0: line, index } of text.matchAll(/.+/g)) {
    if (open && line.startsWith(open.closer)) {
      yield { start: open.start, end: index };
      open = undefined;
    } else if (!open) {
      const [, indent] = functionStart.exec(line.trim() === "{" ? `${previous} {` : line) ?? [];
      if (indent !== undefined) open = { start: index + line.length, closer: `${indent}}` };
    }
    previous = line;
  }
}

/** The line without which a body is complete. The last is tried first, since that is where people type. */
function culpritIn(body: string): Span | undefined {
  return [...body.matchAll(/\S.*/g)]
    .filter(([line]) => line.length >= smallError.length && !isComplete(line))
    .map(({ 0: line, index }) => ({ start: index, end: index + line.length }))
    .slice(-maxSuspects)
    .findLast((line) => isComplete(blank(body, [line])));
}

/** An open quote or block takes in the functions after it, so the line that opens it becomes a plain error. */
export function confine(text: string): string {
  const changes = [...bodiesOf(text)].flatMap(({ start, end }) => {
    const body = text.slice(start, end);
    const culprit = isComplete(body) ? undefined : culpritIn(body);
    return culprit ? [{ start: start + culprit.start, text: smallError.padEnd(culprit.end - culprit.start) }] : [];
  });
  return overwrite(text, changes);
}
