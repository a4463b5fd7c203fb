import { allOperations } from "../services/operations/table.ts";
import type { CommandEntry } from "./command.ts";

const ofOperations = [...allOperations].flatMap(([name, operation]) =>
  Object.entries(operation.commands ?? (operation.text ? { [name]: {} } : {})).map(
    ([command, form]): [string, CommandEntry] => [
      command,
      {
        summary: form.summary ?? operation.summary,
        load: async () => (await import("./operation-command.ts")).operationCommand(operation, form),
      },
    ],
  ),
);

export const commands: Record<string, CommandEntry> = {
  ...Object.fromEntries(ofOperations),
  serve: {
    summary: "Run the daemon, for tools, editors and agents.",
    load: async () => (await import("./serve/serve.ts")).serve,
  },
  status: {
    summary: "Tell whether the daemon is running, and where.",
    load: async () => (await import("./control.ts")).status,
  },
  stop: { summary: "Stop the daemon.", load: async () => (await import("./control.ts")).stop },
  lsp: { summary: "Serve an editor over LSP, on stdio.", load: async () => (await import("./lsp.ts")).lsp },
  mcp: { summary: "Serve an agent over MCP, on stdio.", load: async () => (await import("./mcp.ts")).mcp },
  dap: {
    summary: "Debug a query in an editor, over the Debug Adapter Protocol on stdio.",
    load: async () => (await import("./dap.ts")).dap,
  },
  completions: {
    summary: "Print a script that completes commands and flags in bash or powershell.",
    load: async () => (await import("./completions/completions.ts")).completions(commands),
  },
  licenses: {
    summary: "Show the licences of loraxd and of all that it embeds.",
    load: async () => (await import("./licenses.ts")).licenses,
  },
};
