// The commands that take files and folders. Each is a scan with one operation.
import { reportScan } from "../adapters/cli/report-scan.ts";
import { Terminal } from "../adapters/cli/terminal.ts";
import type { Arguments, Command, Flags } from "./command.ts";
import { queryFlags, takeQuery } from "./query-operand.ts";

const scanFlags: Flags = {
  json: { help: "print one JSON result for each file" },
  language: { value: "id", short: "l", help: "keep only this language; also for named files of unknown type" },
  include: { value: "glob", repeats: true, help: "keep only files that match" },
  exclude: { value: "glob", repeats: true, help: "leave out files and folders that match" },
  "no-ignore": { help: "also read what .gitignore names, and dependency folders" },
  encoding: { value: "name", help: "override detection of the encoding" },
};

const contentFlag: Flags = { "no-content": { help: "with --json, leave out the source text" } };

function scanCommand(
  operation: string,
  operands: string,
  flags: Flags,
  requestOf: (args: Arguments) => { paths?: string[] } & Record<string, unknown>,
): Command {
  return {
    operands,
    flags: { ...flags, ...scanFlags },
    oneShot: true,
    run(args, services) {
      const { paths = args.positionals, ...own } = requestOf(args);
      const request = {
        operation,
        paths: paths.length > 0 ? paths : ["."],
        language: args.text("language"),
        include: args.list("include"),
        exclude: args.list("exclude"),
        noIgnore: args.has("no-ignore"),
        encoding: args.text("encoding"),
        ...own,
      };
      return reportScan(request, args.has("json"), services, new Terminal());
    },
  };
}

export const outline = scanCommand(
  "parse",
  "[path...]",
  {
    type: {
      value: "type",
      short: "t",
      repeats: true,
      help: "keep only segments of these types, such as function,class",
    },
    "top-level": { help: "keep only segments that have no parent" },
    ...contentFlag,
  },
  (args) => ({
    context: {
      filters: args.list("type").flatMap((types) => types.split(",")),
      scopeFilter: args.has("top-level") ? "top-level" : undefined,
      includeContent: args.has("json") && !args.has("no-content"),
    },
  }),
);

export const query = scanCommand("query", "<query> [path...]", { ...queryFlags, ...contentFlag }, (args) => {
  const { query, rest } = takeQuery(args);
  return { query, paths: rest, context: { includeContent: !args.has("no-content") } };
});

export const tree = scanCommand(
  "tree",
  "[path...]",
  {
    anonymous: { help: "also show keywords and punctuation" },
    "max-depth": { value: "n", help: "the deepest level to show" },
    "start-line": { value: "n", help: "show only nodes from this line on" },
    "end-line": { value: "n", help: "show only nodes up to this line" },
  },
  (args) => ({
    anonymous: args.has("anonymous"),
    maxDepth: args.number("max-depth", 0),
    startLine: args.number("start-line", 1),
    endLine: args.number("end-line", 1),
  }),
);

export const check = scanCommand("check", "[path...]", {}, () => ({}));
