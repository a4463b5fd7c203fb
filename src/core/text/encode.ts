import { LoraxError } from "../errors.ts";
import type { Decoded, Encoding } from "./decode.ts";
import { toBytes, toText } from "./encodings.ts";

/**
 * The inverse of `decode`. Throws `InvalidRequest`, naming the character, if the encoding cannot hold the text.
 *
 * ```ts
 * const decoded = decode(bytes);
 * if (isLossless(bytes, decoded)) write(encode(edit(decoded.text), decoded.encoding));
 * ```
 */
export function encode(text: string, { name, marked }: Encoding): Uint8Array {
  const bytes = exactBytes(marked ? `\ufeff${text}` : text, name);
  if (bytes) return bytes;
  const char = [...new Set(text)].find((one) => !exactBytes(one, name)) ?? "";
  const point = (char.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0");
  throw new LoraxError("InvalidRequest", `${name} cannot hold ${JSON.stringify(char)} (U+${point})`, {
    hint: "Save the file as UTF-8 first.",
  });
}

/** Whether the text gives these very bytes again. Invalid bytes do not, nor a character's second spelling in Shift JIS. */
export function isLossless(bytes: Uint8Array, { text, encoding }: Decoded): boolean {
  const again = exactBytes(encoding.marked ? `\ufeff${text}` : text, encoding.name);
  return again?.length === bytes.length && again.every((byte, index) => byte === bytes[index]);
}

/** The bytes, if they read back as the text: some encoders put a similar character, such as \ for ¥ in Shift JIS. */
function exactBytes(text: string, name: string): Uint8Array | undefined {
  try {
    const bytes = toBytes(text, name);
    return toText(bytes, name) === text ? bytes : undefined;
  } catch {
    return undefined;
  }
}
