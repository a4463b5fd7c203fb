import { markedEncoding } from "../../core/text/decode.ts";
import { TextDecoder } from "../../core/text/encodings.ts";

/** Bytes as UTF-8: a stream that begins with a UTF-16 byte order mark is converted, and any other passes through. */
export class Utf8Stream extends TransformStream<Uint8Array, Uint8Array> {
  constructor() {
    let head: Uint8Array | undefined = new Uint8Array();
    let utf16: InstanceType<typeof TextDecoder> | undefined;
    const encoder = new TextEncoder();
    super({
      transform(chunk, output) {
        let bytes = chunk;
        if (head) {
          bytes = Buffer.concat([head, chunk]);
          head = bytes.length < 2 ? bytes : undefined;
          if (head) return;
          const encoding = markedEncoding(bytes.subarray(0, 2));
          if (encoding) utf16 = new TextDecoder(encoding);
        }
        output.enqueue(utf16 ? encoder.encode(utf16.decode(bytes, { stream: true })) : bytes);
      },
      flush(output) {
        output.enqueue(head ?? encoder.encode(utf16?.decode()));
      },
    });
  }
}
