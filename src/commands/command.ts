import type { Services } from "../services/services.ts";

export interface Flag {
  /** The name of its value in the help, such as `glob`. Without one, the flag is a switch. */
  value?: string;
  short?: string;
  repeats?: boolean;
  /** The values that a shell may offer. */
  choices?: readonly string[] | undefined;
  help: string;
}

export type Flags = Record<string, Flag>;

/** A command line, read against a command's flags. */
export interface Arguments {
  positionals: string[];
  has(flag: string): boolean;
  text(flag: string): string | undefined;
  list(flag: string): string[];
  /** Throws unless the value is a whole number of at least `least`. */
  number(flag: string, least: number): number | undefined;
}

/** One way to run loraxd. It wires adapters to the services, which `main` creates and closes. */
export interface Command {
  /** What follows the command's name, such as `[path...]`. If empty, the command takes only flags. */
  operands: string;
  /** The operands that a shell may offer, in place of paths. */
  choices?: readonly string[];
  flags: Flags;
  /** It reads each file once and ends, so a cache would only cost memory. */
  oneShot?: boolean;
  /** Resolves to the exit code. A thrown `LoraxError` is printed, and the code is 2. */
  run(args: Arguments, services: Services): Promise<number>;
}

export interface CommandEntry {
  summary: string;
  /** A command's code is loaded only when it runs, so that none slows another's start. */
  load(): Promise<Command>;
}
