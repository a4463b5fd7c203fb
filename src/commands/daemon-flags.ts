// The flags that the daemon's commands share.
import type { Port } from "../host/listen.ts";
import { Roots } from "../services/sources/roots.ts";
import type { Arguments, Flags } from "./command.ts";
import { usageError } from "./read-arguments.ts";

export const rootFlag: Flags = {
  root: { value: "folder", repeats: true, help: "read only under this folder (default: the current one)" },
};

export const socketFlag: Flags = {
  socket: { value: "path", help: "the daemon's gRPC socket (default: $LORAXD_SOCKET, or one for each user)" },
};

export function takeRoots(args: Arguments): Roots {
  return new Roots(args.list("root"));
}

export function readToken(args: Arguments): string | undefined {
  return args.text("token") || process.env.LORAXD_TOKEN || undefined;
}

export function readPort(args: Arguments, flag: string, fallback: number): Port {
  const number = args.number(flag, 0) ?? fallback;
  if (number > 65535) throw usageError(`--${flag} needs a port up to 65535, but got ${number}`);
  return { number, flag: `--${flag}` };
}

/** A daemon's roots, its addresses and its playground's link, one on each line after its name. */
export function asRows(
  roots: readonly string[],
  listeners: { name: string; address: string }[],
  token?: string,
): string {
  const fragment = token ? `#token=${encodeURIComponent(token)}` : "";
  const page = listeners
    .filter(({ name }) => name === "REST")
    .map(({ address }) => ({ name: "Page", address: `${address}/${fragment}` }));
  const rows = [...roots.map((address) => ({ name: "Root", address })), ...listeners, ...page];
  return rows.map(({ name, address }) => `${name.padEnd(5)} ${address}\n`).join("");
}
