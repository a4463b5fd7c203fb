import { Transform } from "node:stream";

const newline = 10;

/** Passes whole lines on. One of more than `maxBytes` is dropped without being stored, and reported once. */
export function limitLines(maxBytes: number, onTooLong: () => void): Transform {
  let parts: Buffer[] = [];
  let length = 0;
  return new Transform({
    transform(chunk: Buffer, _encoding, done) {
      for (let start = 0, end = 0; start < chunk.length; start = end) {
        end = chunk.indexOf(newline, start) + 1 || chunk.length;
        const wasWithin = length <= maxBytes;
        length += end - start;
        if (length <= maxBytes) parts.push(chunk.subarray(start, end));
        else if (wasWithin) onTooLong();
        if (chunk[end - 1] !== newline) continue;
        if (length <= maxBytes) this.push(Buffer.concat(parts));
        parts = [];
        length = 0;
      }
      done();
    },
    flush(done) {
      done(null, length > 0 && length <= maxBytes ? Buffer.concat([...parts, Buffer.of(newline)]) : undefined);
    },
  });
}
