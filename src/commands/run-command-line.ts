import { Terminal } from "../adapters/cli/terminal.ts";
import { LoraxError } from "../core/errors.ts";
import { nearest } from "../core/text/nearest.ts";
import { isClosedPipe, writeFailure } from "../host/closed-pipe.ts";
import { version } from "../services/protocol/version.ts";
import type { Command } from "./command.ts";
import { commonFlags, createServices } from "./common-flags.ts";
import { readArguments, usageError } from "./read-arguments.ts";
import { stdio } from "./stdio.ts";

/** Where the command's name is: at the first argument that is neither a flag nor a common flag's value. */
function commandIndex(argv: string[]): number {
  const takesValue = (arg: string | undefined): boolean =>
    Object.entries(commonFlags).some(
      ([name, { value, short }]) => value && (arg === `--${name}` || arg === `-${short}`),
    );
  return argv.findIndex((arg, index) => !arg.startsWith("-") && !takesValue(argv[index - 1]));
}

async function namedCommand(name: string, argumentsBefore: string[]): Promise<Command> {
  const { commands } = await import("./table.ts");
  const entry = Object.hasOwn(commands, name) ? commands[name] : undefined;
  if (entry) return entry.load();
  // A mistyped flag before it is the likelier cause.
  readArguments(argumentsBefore, commonFlags);
  throw usageError(`Unknown command: ${name}`, name === "parse" ? "outline" : nearest(name, Object.keys(commands))[0]);
}

async function dispatch(argv: string[]): Promise<number> {
  const index = commandIndex(argv);
  const name = argv[index];
  if (name === "help") return dispatch([...argv.toSpliced(index, 1), "--help"]);
  const command = name === undefined ? stdio : await namedCommand(name, argv.slice(0, index));
  const args = readArguments(name ? argv.toSpliced(index, 1) : argv, { ...command.flags, ...commonFlags });
  if (args.has("help") || args.has("version")) {
    const { commandHelp, generalHelp } = await import("./help.ts");
    const help = name ? commandHelp(name, command) : generalHelp();
    await new Terminal().print(args.has("help") ? help : `loraxd ${version}\n`);
    return 0;
  }
  if (!command.operands && args.positionals.length > 0) throw usageError(`Unexpected argument: ${args.positionals[0]}`);
  const services = createServices(args, command.oneShot ?? false);
  try {
    return await command.run(args, services);
  } finally {
    services.close();
  }
}

function report(error: unknown): number {
  if (isClosedPipe(error)) return 0;
  const cause = writeFailure(error);
  new Terminal().error(
    cause ? { code: "AccessDenied", message: `Cannot write the output: ${cause}` } : LoraxError.from(error).toData(),
  );
  return 2;
}

/** Runs the command that the arguments name, and gives the exit code. */
export function runCommandLine(argv: string[]): Promise<number> {
  return dispatch(argv).catch(report);
}
