import { sep } from "node:path";
import { asPrefix } from "../scan/walk.ts";
import type { Services } from "../services.ts";
import type { Document } from "./model.ts";
import { type OpenOptions, workspacesOf } from "./workspaces.ts";

/**
 * The current documents under some folders or files, by default under the roots, each once. They are named as a scan
 * names them: the path as given, and the way down from there.
 */
export async function findDocuments(
  services: Services,
  paths: readonly string[] | undefined,
  options: OpenOptions,
): Promise<Document[]> {
  const workspaces = workspacesOf(services);
  const byPlace = new Map<string, Document>();
  for (const given of new Set(paths?.length ? paths : workspaces.defaultPaths)) {
    const { workspace, within } = await workspaces.scopeOf(given, options);
    const [root, inner, outer] = [asPrefix(workspace.root), within && within + sep, asPrefix(given)];
    const named = workspace.document(within);
    for (const document of named ? [named] : workspace.documents()) {
      const place = root + document.file;
      if (byPlace.has(place) || !(named || document.file.startsWith(inner))) continue;
      byPlace.set(place, { ...document, file: named ? given : outer + document.file.slice(inner.length) });
    }
  }
  return [...byPlace.values()];
}
