import { setMaxListeners } from "node:events";
import { logVerbosity, Server, ServerCredentials, setLogVerbosity } from "@grpc/grpc-js";
import { Health } from "../../../generated/grpc/grpc/health/v1/health_pb.ts";
import { claimSocket } from "../../host/claim-socket.ts";
import type { Daemon, Listener } from "../../services/daemon/daemon.ts";
import { sessionsOf } from "../../services/executions/sessions.ts";
import { DaemonService, ExecutionService, WorkspaceService } from "./api.ts";
import { daemonHandlers } from "./daemon-service.ts";
import { executionHandlers } from "./execution-service.ts";
import { healthHandlers } from "./health.ts";
import { addReflection } from "./reflection.ts";
import { Router } from "./router.ts";
import { workspaceHandlers } from "./workspace-service.ts";

/** Serves the gRPC API on a Unix socket or a named pipe. */
export async function serveGrpc(daemon: Daemon, path: string): Promise<Listener> {
  // It would print its own version of a failure that we report.
  setLogVerbosity(logVerbosity.NONE);
  const server = new Server({
    "grpc.max_receive_message_length": daemon.services.settings.maxMessageBytes,
    "grpc.enable_channelz": 0,
  });
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const names = [DaemonService, WorkspaceService, ExecutionService].map(({ typeName }) => typeName);
  const router = new Router(server, daemon);
  router.add(DaemonService, daemonHandlers(daemon), { unlimited: true });
  router.add(Health, healthHandlers(names, closing.signal), { unlimited: true });
  router.add(WorkspaceService, workspaceHandlers(daemon));
  router.add(ExecutionService, executionHandlers(daemon));
  addReflection(server);
  daemon.cancelled.addEventListener("abort", () => sessionsOf(daemon.services).executions.cancelAll());

  const bind = (): Promise<void> =>
    new Promise((resolve, reject) => {
      server.bindAsync(`unix:${path}`, ServerCredentials.createInsecure(), (error) =>
        error ? reject(error) : resolve(),
      );
    });
  await claimSocket(path, bind);
  return {
    address: path,
    close() {
      closing.abort();
      // This removes the socket at once, so that a new daemon can start while this one finishes.
      return new Promise((resolve) => server.tryShutdown(() => resolve()));
    },
  };
}
