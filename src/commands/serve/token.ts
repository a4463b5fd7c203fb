import { LoraxError } from "../../core/errors.ts";
import { keptToken, randomToken, tokenPath } from "../../host/token-file.ts";
import type { Arguments, Flags } from "../command.ts";
import { readToken } from "../daemon-flags.ts";
import { usageError } from "../read-arguments.ts";

export const tokenFlags: Flags = {
  token: { value: "secret", help: "network clients must send this (default: $LORAXD_TOKEN, or a kept random one)" },
  "no-token": { help: "let every user of this machine read the roots through the ports" },
};

/** The token that network clients must send. Only `--no-token` gives none. */
export function chooseToken(args: Arguments): string | undefined {
  if (args.has("no-token")) {
    if (args.has("token")) throw usageError("--no-token cannot go with --token");
    return undefined;
  }
  try {
    return readToken(args) ?? keptToken(tokenPath());
  } catch (error) {
    if (error instanceof LoraxError) throw error;
    // A service's account often has no home that it can write to.
    process.stderr.write(`The token lasts only for this run, since it cannot be kept: ${(error as Error).message}\n`);
    return randomToken();
  }
}
