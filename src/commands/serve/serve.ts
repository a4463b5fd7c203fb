import { setTimeout as delay } from "node:timers/promises";
import { isSharedFile } from "../../host/token-file.ts";
import { Access } from "../../services/daemon/access.ts";
import { Backlog } from "../../services/daemon/backlog.ts";
import type { Daemon, Listener } from "../../services/daemon/daemon.ts";
import type { Command } from "../command.ts";
import { asRows, rootFlag, takeRoots } from "../daemon-flags.ts";
import { listenerKinds } from "./listeners.ts";
import { chooseToken, tokenFlags } from "./token.ts";

const defaultMaxRequests = 256;
/** At shutdown: how long the work in hand may take, and then how long clients get to read that it was cancelled. */
const finishMs = 2000;
const farewellMs = 1000;

export const serve: Command = {
  operands: "",
  flags: {
    ...rootFlag,
    ...Object.fromEntries(listenerKinds.flatMap(({ flags }) => Object.entries(flags))),
    host: { value: "address", help: "the address to listen on (127.0.0.1)" },
    ...tokenFlags,
    "allow-origin": { value: "origin", repeats: true, help: "let pages from this origin call the daemon" },
    "max-requests": { value: "n", help: `requests under way on one port (${defaultMaxRequests})` },
  },
  async run(args, services) {
    const listeners = new Map<string, Listener>();
    const cancellation = new AbortController();
    let stop = (): void => {};
    const stopped = new Promise<void>((resolve) => {
      stop = resolve;
    });
    const daemon: Daemon = {
      services,
      roots: takeRoots(args),
      access: new Access({
        host: args.text("host") ?? "127.0.0.1",
        token: chooseToken(args),
        allowedOrigins: args.list("allow-origin"),
      }),
      maxRequests: args.number("max-requests", 1) ?? defaultMaxRequests,
      backlog: new Backlog(),
      listeners,
      cancelled: cancellation.signal,
      stop,
    };
    for (const signal of ["SIGTERM", "SIGINT"]) process.on(signal, () => stop());
    try {
      for (const { name, start } of listenerKinds) {
        const listener = await start(daemon, args);
        if (listener) listeners.set(name, listener);
      }
      announce(daemon, args.text("lsp") === "stdio" ? process.stderr : process.stdout);
      services.pool.warm(1);
      await stopped;
    } finally {
      await shutDown([...listeners.values()], cancellation);
    }
    return 0;
  },
};

function announce({ listeners, roots, access }: Daemon, output: NodeJS.WriteStream & { fd: number }): void {
  const addresses = [...listeners].map(([name, { address }]) => ({ name, address }));
  const token = isSharedFile(output.fd) ? undefined : access.token;
  // The daemon goes on if nobody reads this.
  output.on("error", () => {});
  output.write(`${asRows(roots.folders, addresses, token)}Ready\n`);
}

async function shutDown(listeners: Listener[], cancellation: AbortController): Promise<void> {
  const closed = Promise.allSettled(listeners.map((listener) => listener.close()));
  await Promise.race([closed, delay(finishMs)]);
  cancellation.abort();
  await Promise.race([closed, delay(farewellMs)]);
}
