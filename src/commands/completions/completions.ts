import { Terminal } from "../../adapters/cli/terminal.ts";
import { nearest } from "../../core/text/nearest.ts";
import type { Command, CommandEntry } from "../command.ts";
import { commonFlags } from "../common-flags.ts";
import { usageError } from "../read-arguments.ts";
import { bashScript } from "./bash.ts";
import { powerShellScript } from "./powershell.ts";
import type { Vocabulary } from "./vocabulary.ts";

const scripts = new Map([
  ["bash", bashScript],
  ["powershell", powerShellScript],
]);

/** The command that prints a shell's completion script for the commands of a table. */
export function completions(table: Record<string, CommandEntry>): Command {
  const shells = [...scripts.keys()];
  return {
    operands: "<shell>",
    choices: shells,
    flags: {},
    async run({ positionals: [shell, surplus] }) {
      if (shell === undefined) throw usageError(`Missing shell: give ${shells.join(" or ")} after the command`);
      if (surplus !== undefined) throw usageError(`Unexpected argument: ${surplus}`);
      const script = scripts.get(shell === "pwsh" ? "powershell" : shell.toLowerCase());
      if (!script) throw usageError(`Unknown shell: ${shell}; give ${shells.join(" or ")}`, nearest(shell, shells)[0]);
      const commands: Vocabulary["commands"] = await Promise.all(
        Object.entries(table).map(async ([name, { summary, load }]) => ({ name, summary, ...(await load()) })),
      );
      await new Terminal().print(script({ commands, commonFlags }));
      return 0;
    },
  };
}
