// What a command line can bring besides files: a list of paths, and source text from a pipe.
import { decode } from "../core/text/decode.ts";
import { builtins } from "../host/builtins.ts";
import { fileError, tooLarge } from "../host/files.ts";
import { runtime } from "../host/runtime.ts";
import { mebibyte } from "../services/settings.ts";
import { expandWildcards } from "../services/sources/wildcards.ts";
import type { Arguments, Flags } from "./command.ts";
import { usageError } from "./read-arguments.ts";

export const pipeFlags: Flags = {
  "files-from": {
    value: "path",
    repeats: true,
    help: "read the paths from a file, as lines or ended by NULs; - is stdin",
  },
  "stdin-name": { value: "name", help: "what to call the source that the path - reads from stdin" },
};

const maxListBytes = 256 * mebibyte;

/** Stdin, or a shell's `<(command)`. */
const pipeName = /^(-|\/dev\/stdin|\/(dev|proc\/self)\/fd\/\d+)$/;

export interface PipedInput {
  paths: string[];
  /** The texts of those paths that are pipes. */
  overlays: Map<string, string>;
}

export async function readPipedInput(args: Arguments, named: string[], maxFileBytes: number): Promise<PipedInput> {
  const lists = args.list("files-from");
  if (lists.includes("-") && named.includes("-")) throw usageError("Stdin cannot bring both the paths and a source");
  const input: PipedInput = { paths: [], overlays: new Map() };
  // No shell on Windows expands wildcards for the programs that it starts.
  for (const path of new Set(process.platform === "win32" ? named.flatMap(expandWildcards) : named)) {
    const name = path === "-" ? (args.text("stdin-name") ?? path) : path;
    input.paths.push(name);
    if (!pipeName.test(path)) continue;
    input.overlays.set(name, decode(await readWhole(path, maxFileBytes), args.text("encoding")).text);
  }
  for (const list of lists) input.paths = input.paths.concat(pathsIn(await readWhole(list, maxListBytes)));
  return input;
}

/** NULs end the names, unless they belong to UTF-16, which PowerShell 5.1 writes with a byte order mark. */
function pathsIn(bytes: Uint8Array): string[] {
  const hasNuls = bytes.includes(0) && bytes[0] !== 0xff && bytes[0] !== 0xfe;
  const paths = hasNuls ? new TextDecoder().decode(bytes).split("\0") : decode(bytes).text.split(/\r\n?|\n/);
  return paths.filter((path) => path.trim() !== "");
}

async function readWhole(path: string, maxBytes: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    for await (const chunk of path === "-" ? runtime.standardInput() : builtins.fs.createReadStream(path)) {
      size += chunk.length;
      if (size > maxBytes) throw tooLarge(path, size, maxBytes);
      chunks.push(chunk);
    }
  } catch (error) {
    throw fileError(error, path);
  }
  return Buffer.concat(chunks);
}
