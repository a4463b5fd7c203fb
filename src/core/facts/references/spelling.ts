// How a name and its receiver are read from the text.
import type { Node } from "web-tree-sitter";
import type { Span } from "../../text/blank.ts";
import type { Name, Sightings, Space } from "./sightings.ts";

const maxNameLength = 1000;

/** Each call of a chain has all those before it as its receiver, which in full would take quadratic room. */
const maxReceiverLength = 80;

const forms = new Map<string, RegExp>();

/** The part of a span that is the group `name` of the regex `form`, with the text of its group `receiver`. */
export function partOf(seen: Sightings, span: Span, form: string): (Span & { receiver?: string }) | undefined {
  if (span.end - span.start > maxNameLength) return undefined;
  if (!forms.has(form)) forms.set(form, new RegExp(form, "i"));
  const match = forms.get(form)?.exec(seen.textOf(span));
  const { name, receiver } = match?.groups ?? {};
  if (!match || !name) return undefined;
  const start = span.start + match.index + match[0].lastIndexOf(name);
  return { start, end: start + name.length, receiver: receiver || undefined };
}

/** Adds the name in a node, without quotes. A node that does not fit `form` has none. */
export function readName(seen: Sightings, node: Node, space: Space, form: string | undefined): Name | undefined {
  const span: ReturnType<typeof partOf> =
    form === undefined ? seen.unquoted(node) : partOf(seen, seen.unquoted(node), form);
  if (!span || span.end === span.start || span.end - span.start > maxNameLength) return undefined;
  const name = seen.addName(span, space, node.startIndex);
  name.receiver = span.receiver;
  return name;
}

/** A receiver on one line. A long one keeps its last 80 characters, after `…`. */
export function readReceiver(text: string, { start: startIndex, end: endIndex }: Span): string {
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
