import { LoraxError } from "../errors.ts";
import { nearest } from "./nearest.ts";

export interface Decoded {
  /** Without its byte order mark. */
  text: string;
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

/** The names that PowerShell's `-Encoding` uses, which the web's list lacks. */
const aliases = new Map([
  ["utf8bom", "utf-8"],
  ["utf8nobom", "utf-8"],
  ["utf16", "utf-16le"],
  ["utf16le", "utf-16le"],
  ["utf16be", "utf-16be"],
  ["bigendianunicode", "utf-16be"],
  ["utf32", "utf-32le"],
  ["utf32le", "utf-32le"],
  ["utf32be", "utf-32be"],
  ["bigendianutf32", "utf-32be"],
  ["ansi", "windows-1252"],
]);

const strictUtf8 = new TextDecoder("utf-8", { fatal: true });
const sniffedBytes = 8192;

/** The encoding that the bytes' byte order mark states. */
export function markedEncoding(bytes: Uint8Array): string | undefined {
  return marks.find(([, mark]) => mark.every((byte, index) => bytes[index] === byte))?.[0];
}

/** The text of a file's bytes: by `encoding`, else by its mark, else as UTF-16, UTF-8 or Windows-1252. */
export function decode(bytes: Uint8Array, encoding?: string): Decoded {
  const stated = encoding ?? markedEncoding(bytes);
  if (stated) return { text: decodeAs(bytes, stated) };
  const head = bytes.subarray(0, sniffedBytes);
  if (head.includes(0)) {
    const guessed = unmarkedUtf16(head);
    if (guessed) return { text: decodeAs(bytes, guessed), guessed };
    if (looksBinary(head)) {
      throw new LoraxError("BinaryFile", "Not a text file", { hint: "If it is text, name its encoding." });
    }
  }
  return decodeUnmarked(bytes);
}

/** UTF-8 if the bytes are valid as such, else Windows-1252. */
export function decodeUnmarked(bytes: Uint8Array): Decoded {
  try {
    return { text: strictUtf8.decode(bytes) };
  } catch {
    return { text: decodeAs(bytes, "windows-1252"), guessed: "windows-1252" };
  }
}

function decodeAs(bytes: Uint8Array, encoding: string): string {
  const label = aliases.get(encoding.toLowerCase().replace(/[-_]/g, "")) ?? encoding;
  if (label === "utf-32le" || label === "utf-32be") return decodeUtf32(bytes, label === "utf-32le");
  let decoder: TextDecoder;
  try {
    decoder = new TextDecoder(label);
  } catch {
    const common = ["utf-8", "utf-16le", "utf-16be", "utf-32le", "utf-32be", "windows-1252", "shift_jis", "gbk"];
    throw new LoraxError("InvalidRequest", `Unknown encoding: ${encoding}`, {
      hint: `Try one of: ${common.join(", ")}.`,
      suggestions: nearest(encoding, common),
    });
  }
  // Streaming avoids a shortcut in Node 20 that reads Windows-1252 as Latin-1.
  return decoder.decode(bytes, { stream: true }) + decoder.decode();
}

function decodeUtf32(bytes: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let text = "";
  for (let offset = 0; offset + 4 <= bytes.length; offset += 4) {
    const point = view.getUint32(offset, littleEndian);
    if (offset > 0 || point !== 0xfeff) text += String.fromCodePoint(point <= 0x10ffff ? point : 0xfffd);
  }
  return text;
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
