import { LoraxError } from "../../core/errors.ts";

const maxHeaderBytes = 1024;
const headerLine = /^content-(?:length: *(\d{1,15})|type:[ -~]*?) *$/i;

/** Stands for a message that was too large. */
export interface Dropped {
  size: number;
  maxBytes: number;
}

export function frame(message: string): string {
  return `Content-Length: ${Buffer.byteLength(message)}\r\n\r\n${message}`;
}

/**
 * The messages in a stream with the framing of LSP and DAP. One that is too large is skipped unstored, and a note takes its place.
 * Any other header than their two throws, so an HTTP request that a web page sends here never gets to its body. The
 * libraries' readers have no limit, and read on after a bad header.
 */
export async function* readFrames(
  input: AsyncIterable<Uint8Array>,
  maxBytes: () => number,
): AsyncGenerator<string | Dropped> {
  let header = "";
  let body: { missing: number; parts: Uint8Array[] | undefined } | undefined;
  for await (const chunk of input) {
    let rest = Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength);
    while (rest.length > 0) {
      if (!body) {
        const known = header.length;
        header += rest.toString("latin1", 0, maxHeaderBytes);
        const { length, end } = readHeader(header);
        if (end === undefined) break;
        rest = rest.subarray(end - known);
        header = "";
        body = { missing: length, parts: length <= maxBytes() ? [] : undefined };
        if (!body.parts) yield { size: length, maxBytes: maxBytes() };
      }
      const part = rest.subarray(0, body.missing);
      body.parts?.push(part);
      body.missing -= part.length;
      rest = rest.subarray(part.length);
      if (body.missing > 0) break;
      if (body.parts) yield Buffer.concat(body.parts).toString("utf8");
      body = undefined;
    }
  }
}

/** Checks the lines that are whole. `end` is where the body starts, once the header is complete. */
function readHeader(text: string): { length: number; end: number | undefined } {
  const blank = text.indexOf("\r\n\r\n");
  const lines = blank < 0 ? text.split(/\r?\n/).slice(0, -1) : text.slice(0, blank).split("\r\n");
  const fields = lines.map((line) => headerLine.exec(line));
  const length = fields.find((field) => field?.[1])?.[1];
  if (fields.includes(null) || (blank < 0 ? text.length >= maxHeaderBytes : length === undefined)) {
    throw new LoraxError("InvalidRequest", `Not an LSP or DAP header: ${JSON.stringify(text.slice(0, 60))}`, {
      hint: "Each message begins with Content-Length: <bytes> and an empty line, both ended by CRLF.",
    });
  }
  return { length: Number(length), end: blank < 0 ? undefined : blank + 4 };
}

export function messageTooLarge({ size, maxBytes }: Dropped, hint: string): LoraxError {
  return new LoraxError("MessageTooLarge", `Dropped a message of ${size} bytes: the limit is ${maxBytes}`, { hint });
}
