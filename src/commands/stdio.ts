import { serveStdio } from "../adapters/stdio/serve-stdio.ts";
import { standardInput, standardOutput } from "../host/stdio.ts";
import type { Command } from "./command.ts";

/** What loraxd does when no command is named. */
export const stdio: Command = {
  operands: "",
  flags: {},
  async run(_args, services) {
    await serveStdio(standardInput(), standardOutput(), services);
    return 0;
  },
};
