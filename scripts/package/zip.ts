import { crc32, deflateRawSync } from "node:zlib";
import { Zip, type ZipInputFile } from "fflate";

/** A file, compressed once for any number of archives. */
export interface Packed {
  deflated: Uint8Array<ArrayBuffer>;
  size: number;
  crc: number;
  mode: number;
}

const unix = 3;
const deflate = 8;
const regularFile = 0o100000;

export function pack(content: Uint8Array | string, mode = 0o644): Packed {
  const bytes = typeof content === "string" ? Buffer.from(content) : content;
  return { deflated: deflateRawSync(bytes), size: bytes.length, crc: crc32(bytes), mode };
}

/** A zip of files by name. It keeps their modes, and the same files give the same bytes. */
export function zip(files: Record<string, Packed>): Buffer {
  const chunks: Uint8Array[] = [];
  const archive = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  const mtime = new Date(2000, 0, 1);
  for (const [filename, { deflated, size, crc, mode }] of Object.entries(files)) {
    const attrs = ((regularFile | mode) << 16) >>> 0;
    const entry: ZipInputFile = { filename, size, crc, compression: deflate, os: unix, attrs, mtime };
    archive.add(entry);
    entry.ondata?.(null, deflated, true);
  }
  archive.end();
  return Buffer.concat(chunks);
}
