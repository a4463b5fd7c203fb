import { status } from "@grpc/grpc-js";
import type { Daemon } from "../../services/daemon/daemon.ts";
import { sessionsOf } from "../../services/executions/sessions.ts";
import { workspacesOf } from "../../services/index/workspaces.ts";
import { version } from "../../services/protocol/version.ts";
import { apiMajors, type DaemonService } from "./api.ts";
import { CallError } from "./errors.ts";
import type { Handlers } from "./router.ts";

export function daemonHandlers({ services, roots, access, listeners, stop }: Daemon): Handlers<typeof DaemonService> {
  return {
    getInfo: () => ({
      version,
      apiMajors,
      pid: process.pid,
      uptimeSeconds: Math.floor(process.uptime()),
      rssBytes: process.memoryUsage.rss(),
      roots: [...roots.folders],
      listeners: [...listeners].map(([name, { address }]) => ({ name, address })),
      token: access.token,
      workspaceCount: workspacesOf(services).list().length,
      sessionCount: sessionsOf(services).count,
      executionCount: sessionsOf(services).executions.count,
    }),
    negotiate(request) {
      const apiMajor = apiMajors.findLast((major) => request.apiMajors.includes(major));
      if (apiMajor !== undefined) return { apiMajor };
      const message = `loraxd ${version} speaks API ${apiMajors.join(", ")}, and the client ${request.apiMajors.join(", ") || "none"}`;
      throw new CallError(status.FAILED_PRECONDITION, message);
    },
    shutdown() {
      stop();
      return {};
    },
  };
}
