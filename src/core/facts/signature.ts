import type { ParsedSource } from "../syntax/parse.ts";
import type { Header } from "./definition-node.ts";
import { commentsIn } from "./extent.ts";
import type { Restorer } from "./shorten.ts";

const maxHeaderLength = 4000;

/** A header on one line, without comments or the mark that opens the body. */
export function signatureOf(parsed: ParsedSource, header: Header, restorer: Restorer): string | undefined {
  if (header.text !== undefined) return onOneLine(header.text.slice(0, maxHeaderLength));
  const { restore, cutComments } = restorer;
  const start = restore(header.start);
  const end = Math.min(restore(header.end), start + maxHeaderLength);
  const parsedPart = { start: header.start, end: Math.min(header.end, header.start + maxHeaderLength) };
  const parsedComments = commentsIn(parsed.tree, parsedPart, parsed.repaired);
  const cut = cutComments({ start, end });
  if (parsedComments.length + cut.length === 0) return onOneLine(parsed.text.slice(start, end));
  const comments = parsedComments
    .map((comment) => ({ start: restore(comment.start), end: restore(comment.end) }))
    .concat(cut)
    .filter((comment) => comment.start < end)
    .sort((a, b) => a.start - b.start);
  let signature = "";
  let done = start;
  for (const gap of [...comments, { start: end, end }]) {
    signature += `${parsed.text.slice(done, gap.start)} `;
    done = gap.end;
  }
  return onOneLine(signature.trimStart());
}

const untidy = /[^\S ]|[ ([] | [)\]]/;
const bodyOpeners = ["=>", ":", ";", "{", "="];

export function onOneLine(header: string): string | undefined {
  let line = header.trimEnd();
  if (untidy.test(line) || line.endsWith("\\") || line.endsWith("`")) {
    line = header
      .replace(/[\\`][\r\n]/g, " ")
      .replace(/\s+/g, " ")
      .replace(/([([]) |,? (?=[)\]])/g, "$1")
      .trimEnd();
  }
  const opener = bodyOpeners.find((mark) => line.endsWith(mark));
  return (opener ? line.slice(0, -opener.length).trimEnd() : line) || undefined;
}
