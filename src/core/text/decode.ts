import { utf8toString } from "@exodus/bytes/utf8.js";
import { LoraxError } from "../errors.ts";
import { encodingName, toText } from "./encodings.ts";

/** How a file holds its text. */
export interface Encoding {
  name: string;
  /** Whether it begins with a byte order mark. */
  marked: boolean;
}

export interface Decoded {
  /** Without its byte order mark. */
  text: string;
  encoding: Encoding;
  /** The encoding, where the bytes did not state it and are not UTF-8. */
  guessed?: string;
}

const marks: [encoding: string, bytes: number[]][] = [
  ["utf-32le", [0xff, 0xfe, 0, 0]],
  ["utf-32be", [0, 0, 0xfe, 0xff]],
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

const sniffedBytes = 8192;

/** The encoding that the bytes' byte order mark states. */
export function markedEncoding(bytes: Uint8Array): string | undefined {
  return marks.find(([, mark]) => mark.every((byte, index) => bytes[index] === byte))?.[0];
}

/** The text of a file's bytes: by `encoding`, else by its mark, else as UTF-16, UTF-8 or Windows-1252. */
export function decode(bytes: Uint8Array, encoding?: string): Decoded {
  const stated = encoding ?? markedEncoding(bytes);
  if (stated) return decodeAs(bytes, encodingName(stated));
  const head = bytes.subarray(0, sniffedBytes);
  if (head.includes(0)) {
    const guessed = unmarkedUtf16(head);
    if (guessed) return { ...decodeAs(bytes, guessed), guessed };
    if (looksBinary(head)) {
      throw new LoraxError("BinaryFile", "Not a text file", { hint: "If it is text, name its encoding." });
    }
  }
  return decodeUnmarked(bytes);
}

/** UTF-8 if the bytes are valid as such, else Windows-1252. */
export function decodeUnmarked(bytes: Uint8Array): Decoded {
  try {
    return withoutMark(utf8toString(bytes), "utf-8");
  } catch {
    return { ...decodeAs(bytes, "windows-1252"), guessed: "windows-1252" };
  }
}

function decodeAs(bytes: Uint8Array, name: string): Decoded {
  return withoutMark(toText(bytes, name), name);
}

function withoutMark(text: string, name: string): Decoded {
  const marked = text.startsWith("\ufeff") && name.startsWith("utf-");
  return { text: marked ? text.slice(1) : text, encoding: { name, marked } };
}

/** Source code is largely ASCII, so in UTF-16 one byte of most pairs is zero, always on the same side. */
function unmarkedUtf16(head: Uint8Array): string | undefined {
  let even = 0;
  let odd = 0;
  for (let index = 0; index + 1 < head.length; index += 2) {
    if (head[index] === 0 && head[index + 1] === 0) return undefined;
    if (head[index] === 0) even++;
    if (head[index + 1] === 0) odd++;
  }
  const enough = head.length / 8;
  if (odd > enough && even * 10 < odd) return "utf-16le";
  if (even > enough && odd * 10 < even) return "utf-16be";
  return undefined;
}

/** A stray NUL, as in a string literal, does not make a source file binary. */
function looksBinary(head: Uint8Array): boolean {
  let controls = 0;
  for (const byte of head) if (byte < 9 || (byte > 13 && byte < 27)) controls++;
  return controls * 50 > head.length;
}
