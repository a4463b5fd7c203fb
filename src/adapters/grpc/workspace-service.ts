import type { Daemon } from "../../services/daemon/daemon.ts";
import { pageDocuments, summarize, summarizeAll } from "../../services/index/documents.ts";
import { findSymbols } from "../../services/index/symbols.ts";
import { rootsOf } from "../../services/index/workspace.ts";
import { workspacesOf } from "../../services/index/workspaces.ts";
import { operations } from "../../services/operations/table.ts";
import { segmentTypes } from "../../services/protocol/read-context.ts";
import { readRequest } from "../../services/protocol/read-request.ts";
import type { RunContext } from "../../services/run/context.ts";
import type { WorkspaceService } from "./api.ts";
import type { Handlers } from "./router.ts";

export function workspaceHandlers({ services, roots }: Daemon): Handlers<typeof WorkspaceService> {
  const workspaces = workspacesOf(services);
  const inWorkspace = (id: string, signal: AbortSignal): RunContext => ({
    services,
    signal,
    roots: rootsOf(workspaces.get(id)),
  });
  return {
    openWorkspace: async ({ root }, signal) => ({
      workspace: await summarize(workspaces.open(root || ".", roots), { services, signal }),
    }),
    getWorkspace: async ({ workspaceId }, signal) => ({
      workspace: await summarize(workspaces.get(workspaceId), { services, signal }),
    }),
    listWorkspaces: async (_request, signal) => ({ workspaces: await summarizeAll({ services, signal }) }),
    closeWorkspace({ workspaceId }) {
      workspaces.close(workspaces.get(workspaceId));
      return {};
    },
    listDocuments({ workspaceId, limit, ...fields }, signal) {
      const request = readRequest(operations.documents.input, { ...fields, limit: limit || undefined });
      return pageDocuments(request, inWorkspace(workspaceId, signal));
    },
    async searchSymbols({ workspaceId, limit, ...fields }, signal) {
      const request = readRequest(operations.symbols.input, { ...fields, limit: limit || undefined });
      const page = await findSymbols(
        { ...request, types: segmentTypes(request.types) },
        inWorkspace(workspaceId, signal),
      );
      return { ...page, symbols: page.symbols.map(({ file, language, ...segment }) => ({ file, language, segment })) };
    },
  };
}
