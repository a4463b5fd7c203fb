import type { WriteStream } from "node:tty";
import { builtins } from "./builtins.ts";

/** `process.stdout`, unless that is a file or a pipe: to make the stream takes a twentieth of a short run. */
export function possibleTerminal(): Partial<WriteStream> {
  const stats = builtins.fs.fstatSync(1);
  return stats.isFile() || stats.isFIFO() || stats.isSocket() ? {} : process.stdout;
}
