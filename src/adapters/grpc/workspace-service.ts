import type { Daemon } from "../../services/daemon/daemon.ts";
import { pageDocuments } from "../../services/index/page-documents.ts";
import { searchSymbols } from "../../services/index/search-symbols.ts";
import type { Workspace } from "../../services/index/workspace.ts";
import { workspacesOf } from "../../services/index/workspaces.ts";
import { operations } from "../../services/operations/table.ts";
import { readRequest } from "../../services/protocol/read-request.ts";
import type { WorkspaceService } from "./api.ts";
import type { Handlers } from "./router.ts";

export function workspaceHandlers({ services, roots: { locate } }: Daemon): Handlers<typeof WorkspaceService> {
  const workspaces = workspacesOf(services);
  const current = async (id: string, signal: AbortSignal): Promise<Workspace> => {
    const workspace = workspaces.get(id);
    await workspace.refresh(signal);
    return workspace;
  };
  return {
    openWorkspace: async ({ root }, signal) => ({
      workspace: (await workspaces.open(root || ".", { signal, locate })).summary(),
    }),
    getWorkspace: async ({ workspaceId }, signal) => ({ workspace: (await current(workspaceId, signal)).summary() }),
    listWorkspaces: async (_request, signal) => ({ workspaces: await workspaces.summaries(signal) }),
    closeWorkspace({ workspaceId }) {
      workspaces.close(workspaces.get(workspaceId));
      return {};
    },
    async listDocuments({ workspaceId, limit, ...fields }, signal) {
      const request = readRequest(operations.documents.input, { ...fields, limit: limit || undefined });
      return pageDocuments((await current(workspaceId, signal)).documents(), request);
    },
    async searchSymbols({ workspaceId, limit, ...fields }, signal) {
      const request = readRequest(operations.symbols.input, { ...fields, limit: limit || undefined });
      const page = await searchSymbols((await current(workspaceId, signal)).documents(), request, signal);
      return { ...page, symbols: page.symbols.map(({ file, language, ...segment }) => ({ file, language, segment })) };
    },
  };
}
