import { type Overwrite, overwrite } from "./overwrite.ts";

/** No grammar takes it, so it is an error, and a small one. */
export const invalidChar = "\u0001";

interface Opener {
  index: number;
  indent: number;
  /** Where the code ends that is indented under it. */
  bodyEnd?: number;
}

/** The braces that are never closed. A closing brace that starts a line belongs to one that is indented as it is. */
function unclosedBraces(code: string): Opener[] {
  let surplus = code.split("{").length - code.split("}").length;
  const unclosed: Opener[] = [];
  const open: Opener[] = [];
  const growing: Opener[] = [];
  let codeEnd = 0;
  for (const { 0: line, index: start } of surplus > 0 ? code.matchAll(/.+/g) : []) {
    const indent = line.search(/\S/);
    if (indent < 0) continue;
    while ((growing.at(-1)?.indent ?? -1) >= indent) Object.assign(growing.pop() ?? {}, { bodyEnd: codeEnd });
    for (const { 0: brace, index } of line.matchAll(/[{}]/g)) {
      if (brace === "{") {
        const opener = { index: start + index, indent };
        open.push(opener);
        growing.push(opener);
        continue;
      }
      for (; surplus > 0 && index === indent && (open.at(-1)?.indent ?? 0) > indent; surplus--) {
        unclosed.push(...open.splice(-1));
      }
      open.pop();
    }
    codeEnd = start + line.trimEnd().length;
  }
  for (const opener of growing) opener.bodyEnd = codeEnd;
  return [...unclosed, ...open];
}

/**
 * Closes each unclosed brace where its indented code ends, and leaves an error beside it. `code` is the text with
 * its comments and literals masked. `errorPlaces` gives the indexes that suit the grammar, of which the first that
 * is a space is used.
 */
export function closeBraces(
  text: string,
  code: string,
  errorPlaces: (brace: number) => number[] = (brace) => [brace + 1, brace - 1],
): string {
  const changes: Overwrite[] = [];
  const used = new Set<number>();
  const put = (char: string, places: readonly number[]): void => {
    const start = places.find((at) => /\s/.test(text.charAt(at)) && !used.has(at));
    if (start === undefined) return;
    used.add(start);
    changes.push({ start, text: char });
  };
  for (const { index, bodyEnd = index + 1 } of unclosedBraces(code)) {
    put("}", /\s/.test(text.charAt(bodyEnd)) ? [bodyEnd, bodyEnd + 1] : []);
    put(invalidChar, errorPlaces(index));
  }
  return overwrite(text, changes);
}
