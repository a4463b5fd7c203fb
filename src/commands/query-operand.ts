import { decode } from "../core/text/decode.ts";
import { readRegularFile } from "../host/files.ts";
import { mebibyte } from "../services/settings.ts";
import type { Arguments, Flags } from "./command.ts";
import { usageError } from "./read-arguments.ts";

export const queryFlags: Flags = {
  "query-file": { value: "path", short: "f", help: "read the query from a file, in place of <query>" },
};

/** The query of a command line, and the operands after it. */
export function takeQuery(args: Arguments): { query: string; rest: string[] } {
  const file = args.text("query-file");
  if (file !== undefined)
    return { query: decode(readRegularFile(file, file, mebibyte).bytes).text, rest: args.positionals };
  const [query, ...rest] = args.positionals;
  if (query === undefined) throw usageError("Missing query: give one such as '(identifier) @name', or --query-file");
  return { query, rest };
}
