// The only place that converts between bytes and text. The runtimes' own decoders differ, and they have no encoders.
import { normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding.js";
import { createMultibyteEncoder } from "@exodus/bytes/multi-byte.js";
import { createSinglebyteEncoder } from "@exodus/bytes/single-byte.js";
import { utf8fromString } from "@exodus/bytes/utf8.js";
import { utf16fromString } from "@exodus/bytes/utf16.js";
import { LoraxError } from "../errors.ts";
import { nearest } from "./nearest.ts";

export { TextDecoder };

/** The names that the web's list lacks: UTF-32, and those of PowerShell's `-Encoding`. */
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

const multibyte = ["big5", "euc-jp", "euc-kr", "gb18030", "gbk", "iso-2022-jp", "shift_jis"];

/** The one name of the encoding that a label stands for: `latin1` and `ANSI` give `windows-1252`. */
export function encodingName(label: string): string {
  const name = aliases.get(label.toLowerCase().replace(/[-_]/g, "")) ?? normalizeEncoding(label);
  // The web maps the encodings that it has dropped to "replacement", which reads nothing.
  if (name && name !== "replacement") return name;
  const common = ["utf-8", "utf-16le", "utf-16be", "utf-32le", "utf-32be", "windows-1252", "shift_jis", "gbk"];
  throw new LoraxError("InvalidRequest", `Unknown encoding: ${label}`, {
    hint: `Try one of: ${common.join(", ")}.`,
    suggestions: nearest(label, common),
  });
}

/** Invalid bytes become U+FFFD. A byte order mark is a character like any other. */
export function toText(bytes: Uint8Array, name: string): string {
  if (!name.startsWith("utf-32")) return new TextDecoder(name, { ignoreBOM: true }).decode(bytes);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  let text = "";
  for (let offset = 0; offset + 4 <= bytes.length; offset += 4) {
    const point = view.getUint32(offset, name === "utf-32le");
    text += String.fromCodePoint(point <= 0x10ffff ? point : 0xfffd);
  }
  return text;
}

/** Throws if the encoding lacks a character. */
export function toBytes(text: string, name: string): Uint8Array {
  if (name === "utf-8") return utf8fromString(text);
  if (name === "utf-16le") return utf16fromString(text, "uint8-le");
  if (name === "utf-16be") return utf16fromString(text, "uint8-be");
  if (multibyte.includes(name)) return createMultibyteEncoder(name)(text);
  if (!name.startsWith("utf-32")) return createSinglebyteEncoder(name)(text);
  const view = new DataView(new ArrayBuffer(text.length * 4));
  let length = 0;
  for (const char of text) {
    view.setUint32(length, char.codePointAt(0) ?? 0, name === "utf-32le");
    length += 4;
  }
  return new Uint8Array(view.buffer, 0, length);
}
