import { expect, test } from "bun:test";
import { decode } from "../src/core/text/decode.ts";
import { encode, isLossless } from "../src/core/text/encode.ts";

const bytesOf = (hex) => Buffer.from(hex.replaceAll(" ", ""), "hex");

test.each([
  ["61 c3a9", undefined, "aé", "utf-8", false],
  ["efbbbf 61", undefined, "a", "utf-8", true],
  ["efbbbf efbbbf 61", undefined, "\ufeffa", "utf-8", true],
  ["61", "utf8BOM", "a", "utf-8", false],
  ["fffe 6100 3dd800de", undefined, "a😀", "utf-16le", true],
  ["feff 0061", undefined, "a", "utf-16be", true],
  ["6100 6200", undefined, "ab", "utf-16le", false],
  ["fffe0000 00f60100", undefined, "😀", "utf-32le", true],
  ["00000061", "BigEndianUTF32", "a", "utf-32be", false],
  ["80 81 e9", undefined, "€\x81é", "windows-1252", false],
  ["80", "latin1", "€", "windows-1252", false],
  ["c0", "cp1251", "А", "windows-1251", false],
  ["93fa", "sjis", "日", "shift_jis", false],
  ["c8d5", "gb2312", "日", "gbk", false],
  ["1b2442 467c 1b2842", "iso-2022-jp", "日", "iso-2022-jp", false],
  ["", undefined, "", "utf-8", false],
])("%s, as %s, is %j and comes back whole", (hex, label, text, name, marked) => {
  const decoded = decode(bytesOf(hex), label);
  expect(decoded).toMatchObject({ text, encoding: { name, marked } });
  expect(Buffer.from(encode(text, decoded.encoding))).toEqual(bytesOf(hex));
  expect(isLossless(bytesOf(hex), decoded)).toBe(true);
});

test.each([
  ["an invalid byte after a mark", "efbbbf 61 ff", undefined],
  ["half a UTF-16 unit", "fffe 6100 62", undefined],
  ["a lone surrogate", "fffe 00d8 6100", undefined],
  ["half a UTF-32 unit", "fffe0000 61000000 62", undefined],
  ["a number past Unicode", "fffe0000 00001100", undefined],
  ["a character's second spelling", "8790", "shift_jis"],
])("%s is a loss", (_, hex, label) => {
  expect(isLossless(bytesOf(hex), decode(bytesOf(hex), label))).toBe(false);
});

test.each([
  ["é日", "windows-1252", 'windows-1252 cannot hold "日" (U+65E5)'],
  ["日¥", "shift_jis", 'shift_jis cannot hold "¥" (U+00A5)'],
  ["a\ud800", "utf-8", 'utf-8 cannot hold "\\ud800" (U+D800)'],
])("%j is refused in %s", (text, name, message) => {
  expect(() => encode(text, { name, marked: false })).toThrow(message);
});

test("an encoding that the web has dropped is unknown", () => {
  expect(() => decode(bytesOf("61"), "iso-2022-kr")).toThrow("Unknown encoding: iso-2022-kr");
});
