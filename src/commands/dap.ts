import { serveDap } from "../adapters/dap/serve-dap.ts";
import type { Command } from "./command.ts";

export const dap: Command = {
  operands: "",
  flags: {},
  async run(_args, services) {
    services.pool.warm(1);
    await serveDap(process.stdin, process.stdout, services);
    return 0;
  },
};
