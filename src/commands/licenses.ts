import { Terminal } from "../adapters/cli/terminal.ts";
import { readAsset } from "../host/read-asset.ts";
import type { Command } from "./command.ts";

export const licenses: Command = {
  operands: "",
  flags: {},
  async run() {
    await new Terminal().print(new TextDecoder().decode(readAsset("notices.txt")));
    return 0;
  },
};
