import type { ParsedSource } from "../parse.ts";
import type { Header } from "./definition.ts";
import { commentsIn } from "./extent.ts";
import type { Restorer } from "./shorten.ts";

const maxHeaderLength = 4000;

/** A header on one line, without comments or the mark that opens the body. */
export function signatureOf(parsed: ParsedSource, header: Header, restorer: Restorer): string | undefined {
  if (header.text !== undefined) return onOneLine(`${header.text.slice(0, maxHeaderLength)} `);
  const { restore, cutComments } = restorer;
  const start = restore(header.start);
  const end = Math.min(restore(header.end), start + maxHeaderLength);
  const parsedPart = { start: header.start, end: Math.min(header.end, header.start + maxHeaderLength) };
  const comments = commentsIn(parsed.tree.rootNode, parsedPart, parsed.repaired)
    .map((comment) => ({ start: restore(comment.start), end: restore(comment.end) }))
    .concat(cutComments({ start, end }))
    .filter((comment) => comment.start < end)
    .sort((a, b) => a.start - b.start);
  let signature = "";
  let done = start;
  for (const gap of [...comments, { start: end, end }]) {
    signature += `${parsed.text.slice(done, gap.start)} `;
    done = gap.end;
  }
  return onOneLine(signature);
}

function onOneLine(signature: string): string | undefined {
  return (
    signature
      .replace(/[\\`]\r?\n|[\\`]\r/g, " ")
      .replace(/\s+/g, " ")
      .replace(/([([]) |,? (?=[)\]])/g, "$1")
      .replace(/ ?(?:[:;{=]|=>)? $/, "") || undefined
  );
}
