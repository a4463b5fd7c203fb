import type { ParseResult } from "../../protocol/results.ts";
import { printable } from "./paint.ts";

const header = "!_TAG_FILE_FORMAT\t2\t//\n!_TAG_FILE_SORTED\t1\t//\n!_TAG_FILE_ENCODING\tutf-8\t//\n";

/** Outlines as a tags file. It is sorted by bytes, because editors search it by bisection. */
export function tagsFile(outlines: ParseResult[]): string {
  const lines = outlines.flatMap(tagLines).map((line) => Buffer.from(line));
  return header + lines.sort(Buffer.compare).join("");
}

/** `area⇥shape.py⇥3;"⇥kind:method⇥line:3⇥end:9⇥class:Shape` */
function tagLines({ file, segments }: ParseResult): string[] {
  const types = new Map<string, string>();
  return segments.map(({ name, qualifiedName, type, startLine, endLine }) => {
    const owner = qualifiedName.slice(0, -name.length - 1);
    types.set(qualifiedName, type);
    // A line that starts with ! or a space would sort among the header's, or pass for one.
    const tag = name.replace(/^[! ]/, (char) => `\\x${char.charCodeAt(0).toString(16)}`);
    const fields = [tag, file, `${startLine};"`, `kind:${type}`, `line:${startLine}`, `end:${endLine}`];
    if (owner) fields.push(`${types.get(owner) ?? "class"}:${owner}`);
    return `${fields.map((field) => printable(field).replaceAll("\t", "\\t")).join("\t")}\n`;
  });
}
