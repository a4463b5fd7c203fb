import { serveStdio } from "../adapters/stdio/serve-stdio.ts";
import { runtime } from "../host/runtime.ts";
import type { Command } from "./command.ts";

/** What loraxd does when no command is named. */
export const stdio: Command = {
  operands: "",
  flags: {},
  async run(_args, services) {
    await serveStdio(runtime.standardInput(), runtime.standardOutput(), services);
    return 0;
  },
};
