import type { Command, Flags } from "./command.ts";
import { commonFlags } from "./common-flags.ts";
import { commands } from "./table.ts";

function table(title: string, rows: [string, string][]): string {
  const width = Math.max(...rows.map(([left]) => left.length)) + 2;
  return rows.length === 0
    ? ""
    : `\n${title}:\n${rows.map(([left, right]) => `  ${left.padEnd(width)}${right}\n`).join("")}`;
}

function flagTable(title: string, flags: Flags): string {
  return table(
    title,
    Object.entries(flags).map(([name, { value, short, repeats, help }]) => [
      `${short ? `-${short},` : "   "} --${name}${value ? ` <${value}>` : ""}`,
      repeats ? `${help} (repeatable)` : help,
    ]),
  );
}

export function commandHelp(name: string, { operands, flags }: Command): string {
  const usage = `${commands[name]?.summary}\n\nUsage: loraxd ${name} [flags] ${operands}`.trimEnd();
  return `${usage}\n${flagTable("Flags", flags)}${flagTable("Common flags", commonFlags)}`;
}

export function generalHelp(): string {
  const summaries = Object.entries(commands).map(([name, { summary }]): [string, string] => [name, summary]);
  return `loraxd tells what is in source code.

Usage: loraxd [flags]            answer JSON requests on stdin, one for each line
       loraxd <command> [flags]  see loraxd <command> --help
${table("Commands", summaries)}${flagTable("Common flags", commonFlags)}
Examples:
  loraxd outline src
  loraxd query '(function_definition name: (identifier) @name)' src
  echo '{"command":"parse","file":"main.c"}' | loraxd

Exit codes: 0 found, 1 nothing found (check, lint, validate: faults found), 2 error.
`;
}
