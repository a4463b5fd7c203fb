// The commands that talk to a running daemon.
import { Terminal } from "../adapters/cli/terminal.ts";
import { connectDaemon, type DaemonClient, DaemonError } from "../clients/typescript/daemon/index.ts";
import { LoraxError } from "../core/errors.ts";
import { isSharedFile } from "../host/token-file.ts";
import { toAsciiJson } from "../services/protocol/json.ts";
import { mebibyte } from "../services/settings.ts";
import type { Arguments, Command } from "./command.ts";
import { asRows, socketFlag } from "./daemon-flags.ts";

const timeoutMs = 10_000;

/** Prints what `use` gives. The exit code is 1 if no daemon is running. */
async function withDaemon(args: Arguments, use: (daemon: DaemonClient) => Promise<string>): Promise<number> {
  const terminal = new Terminal();
  let daemon: DaemonClient | undefined;
  try {
    daemon = await connectDaemon({ socket: args.text("socket"), timeoutMs });
    await terminal.print(await use(daemon));
    return 0;
  } catch (error) {
    if (!(error instanceof DaemonError)) throw error;
    if (error.kind !== "unavailable") throw new LoraxError("Internal", `Cannot use the daemon: ${error.message}`);
    await terminal.print(args.has("json") ? '{"running":false}\n' : `${error.message}\n`);
    return 1;
  } finally {
    daemon?.close();
  }
}

export const status: Command = {
  operands: "",
  flags: { ...socketFlag, json: { help: "print one JSON object" } },
  run: (args) =>
    withDaemon(args, async (daemon) => {
      const info = await daemon.info({ timeoutMs });
      if (args.has("json")) return `${toAsciiJson({ running: true, ...info })}\n`;
      const { version, pid, uptimeSeconds, rssBytes, workspaceCount, sessionCount, executionCount } = info;
      return [
        `loraxd ${version} is running: pid ${pid}, up ${uptimeSeconds} s, ${Math.round(rssBytes / mebibyte)} MB\n`,
        asRows(info.roots, info.listeners, isSharedFile(1) ? undefined : info.token),
        `Workspaces: ${workspaceCount}, sessions: ${sessionCount}, executions: ${executionCount}\n`,
      ].join("");
    }),
};

export const stop: Command = {
  operands: "",
  flags: socketFlag,
  run: (args) =>
    withDaemon(args, async (daemon) => {
      const { pid } = await daemon.info({ timeoutMs });
      await daemon.shutdown({ timeoutMs });
      return `Stopped the daemon with pid ${pid}\n`;
    }),
};
