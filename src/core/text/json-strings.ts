// A text that JSON holds as a string, or as an array with a string for each line.
import type { Span } from "./blank.ts";

/** A stretch that is copied from the file, or one escape. It starts at `at` in the decoded text. */
export interface Run extends Span {
  at: number;
  length: number;
}

export interface Decoded {
  text: string;
  runs: Run[];
}

const escapeSequence = /\\(?:u[\da-fA-F]{4}|["\\/bfnrt])/;
const stretch = new RegExp(`${escapeSequence.source}|[^\\\\]+`, "g");
const escapeOrSeam = new RegExp(`${escapeSequence.source}|"\\s*,\\s*"`, "g");

const unescaped = (sequence: string): string => JSON.parse(`"${sequence}"`);

/** The joined text of some strings, whose spans include their quotes. */
export function decodeStrings(json: string, strings: readonly Span[]): Decoded {
  const decoded: Decoded = { text: "", runs: [] };
  for (const string of strings) {
    for (const { 0: written, index } of json.slice(string.start + 1, string.end - 1).matchAll(stretch)) {
      const text = written.startsWith("\\") ? unescaped(written) : written;
      const start = string.start + 1 + index;
      decoded.runs.push({ start, end: start + written.length, at: decoded.text.length, length: text.length });
      decoded.text += text;
    }
  }
  return decoded;
}

/** A part of a decoded text, which still knows its places in the file. */
export function sliceOf({ text, runs }: Decoded, from: number, to: number): Decoded {
  const kept = runs.filter(({ at, length }) => from < at + length && at < to);
  return {
    text: text.slice(from, to),
    runs: kept.map(({ start, end, at, length }) => {
      const [before, after] = [Math.max(0, from - at), Math.max(0, at + length - to)];
      return { start: start + before, end: end - after, at: at + before - from, length: length - before - after };
    }),
  };
}

/** What a slice from inside such a text says: `a\n", "b` is `a`, a line end and `b`. */
export function decodeSlice(json: string): string {
  return json.replace(escapeOrSeam, (written) => (written.startsWith("\\") ? unescaped(written) : ""));
}

/** The reverse. `seam` goes after each line end but a last one, and is empty for a single string. */
export function encodeSlice(text: string, seam: string): string {
  return text
    .split(/(?<=\n)/)
    .map((line) => JSON.stringify(line).slice(1, -1))
    .join(seam);
}
