import { renderDiagnostics } from "../adapters/cli/render.ts";
import { Terminal } from "../adapters/cli/terminal.ts";
import { operations } from "../services/operations/table.ts";
import type { Command } from "./command.ts";
import { queryFlags, takeQuery } from "./query-operand.ts";
import { usageError } from "./read-arguments.ts";
import { runOperation } from "./run-operation.ts";

export const validate: Command = {
  operands: "<query>",
  flags: {
    language: { value: "id", short: "l", help: "the language that the query is for (required)" },
    ...queryFlags,
    json: { help: "print the result as JSON" },
  },
  async run(args, services) {
    const { query, rest } = takeQuery(args);
    if (rest.length > 0) throw usageError(`Unexpected argument: ${rest[0]}`);
    const json = await runOperation(operations.validate, { language: args.text("language"), query }, services);
    const { valid, diagnostics, warnings = [] } = json.parse();
    const terminal = new Terminal();
    if (args.has("json")) await terminal.print(`${json.text}\n`);
    else {
      for (const { message } of warnings) terminal.note("warning", message);
      await terminal.print(renderDiagnostics(args.text("query-file") ?? "query", diagnostics, terminal.paint));
    }
    return valid ? 0 : 1;
  },
};
