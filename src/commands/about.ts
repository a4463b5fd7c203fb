// The commands that tell what this executable holds.
import { Terminal } from "../adapters/cli/terminal.ts";
import { readAsset } from "../host/read-asset.ts";
import { operations } from "../services/operations/table.ts";
import { toAsciiJson } from "../services/protocol/json.ts";
import type { Command } from "./command.ts";
import { runOperation } from "./run-operation.ts";

export const languages: Command = {
  operands: "",
  flags: { json: { help: "print one JSON object for each language" } },
  async run(args, services) {
    const terminal = new Terminal();
    const { languages } = (await runOperation(operations.languages, {}, services)).parse();
    const lines = languages.map((language) =>
      args.has("json")
        ? toAsciiJson(language)
        : `${terminal.paint("bold", language.id.padEnd(12))}${[...language.extensions, ...language.filenames].join(" ")}`,
    );
    await terminal.print(`${lines.join("\n")}\n`);
    return 0;
  },
};

export const licenses: Command = {
  operands: "",
  flags: {},
  async run() {
    await new Terminal().print(new TextDecoder().decode(readAsset("notices.txt")));
    return 0;
  },
};
