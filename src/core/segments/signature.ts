import type { ParsedSource } from "../parse.ts";
import type { Header } from "./definition.ts";
import { commentsIn } from "./extent.ts";

const maxHeaderLength = 4000;

/** A header on one line, without comments or the mark that opens the body. `restore` maps the tree's indexes. */
export function signatureOf(
  parsed: ParsedSource,
  header: Header,
  restore: (index: number) => number,
): string | undefined {
  if (header.text !== undefined) return onOneLine(`${header.text.slice(0, maxHeaderLength)} `);
  const end = Math.min(header.end, header.start + maxHeaderLength);
  const comments = commentsIn(parsed.tree.rootNode, { start: header.start, end }, parsed.repaired);
  let signature = "";
  let done = header.start;
  for (const gap of [...comments, { start: end, end }]) {
    signature += `${parsed.text.slice(restore(done), restore(gap.start)).slice(0, maxHeaderLength)} `;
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
