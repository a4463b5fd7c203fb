// How a name and its receiver are read from the text.
import type { Node } from "web-tree-sitter";
import type { Name, Sightings, Space } from "./sightings.ts";

const maxNameLength = 1000;

/** Each call of a chain has all those before it as its receiver, which in full would take quadratic room. */
const maxReceiverLength = 80;

const forms = new Map<string, RegExp>();

/**
 * The name in a node, without quotes. `form` is a regex whose group `name` is the name, and `receiver` what qualifies
 * it. A node that does not fit has no name.
 */
export function readName(seen: Sightings, node: Node, space: Space, form: string | undefined): Name | undefined {
  const span = seen.unquoted(node);
  if (span.end === span.start || span.end - span.start > maxNameLength) return undefined;
  if (form === undefined) return seen.addName(span, space, node.startIndex);
  if (!forms.has(form)) forms.set(form, new RegExp(form, "i"));
  const match = forms.get(form)?.exec(seen.textOf(span));
  const { name, receiver } = match?.groups ?? {};
  if (!match || !name) return undefined;
  const start = span.start + match.index + match[0].lastIndexOf(name);
  const found = seen.addName({ start, end: start + name.length }, space, node.startIndex);
  found.receiver = receiver || undefined;
  return found;
}

/** A receiver on one line. A long one keeps its last 80 characters, after `…`. */
export function readReceiver(text: string, node: Node): string {
  const { startIndex, endIndex } = node;
  const start = Math.max(startIndex, endIndex - maxReceiverLength * 8);
  // Python's grammar reads `*a.b()` as a call on `*a`.
  const written = text.slice(text[start] === "*" ? start + 1 : start, endIndex);
  const line = /\s/.test(written) ? written.replace(/\s+/g, " ").replace(/ (?=\??\.\D|->)/g, "") : written;
  if (start === startIndex && line.length <= maxReceiverLength) return line;
  return `…${line.slice(-maxReceiverLength).replace(/^[\uDC00-\uDFFF]/, "")}`;
}

const path = /^(?:::|\\)?[\p{L}_$#@][\p{L}\p{N}_$]*(?:(?:[?!]?\.|::|->|\\)[\p{L}_$#][\p{L}\p{N}_$]*)*!?$/u;

/** The names of a receiver such as `a.b::c`. Nothing for any other expression. */
export function pathOf(receiver: string): string[] | undefined {
  return path.test(receiver) ? receiver.split(/[?!]?\.|::|->|\\|!/).filter(Boolean) : undefined;
}
