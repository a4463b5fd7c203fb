import { realpathSync, statSync } from "node:fs";
import { relative, sep } from "node:path";
import { fileError } from "../../host/files.ts";
import { Pacer } from "../run/pacer.ts";
import type { Services } from "../services.ts";
import { asPrefix } from "../sources/walk.ts";
import type { Document } from "./model.ts";
import { type OpenOptions, workspacesOf } from "./workspaces.ts";

/**
 * The current documents under some folders or files, by default under the roots, each once. They are named as a scan
 * names them: the path as given, and the way down from there.
 */
export async function findDocuments(
  services: Services,
  paths: readonly string[] | undefined,
  { signal, locate }: OpenOptions,
): Promise<Document[]> {
  const workspaces = workspacesOf(services);
  const byPlace = new Map<string, Document>();
  const pacer = new Pacer(signal ?? new AbortController().signal);
  for (const given of new Set(paths?.length ? paths : workspaces.defaultPaths)) {
    const { path, isFolder } = realPlace(locate?.(given) ?? given, given);
    if (pacer.due) await pacer.pause();
    if (!isFolder) {
      // A named file needs no workspace, and may be one that discovery leaves out.
      if (!byPlace.has(path))
        byPlace.set(path, (await services.pool.run("indexFile", { file: given, path }, { signal })).document);
      continue;
    }
    const workspace = await workspaces.holding(path, signal);
    const within = relative(workspace.root, path);
    const [root, inner, outer] = [asPrefix(workspace.root), within && within + sep, asPrefix(given)];
    for (const document of workspace.documents()) {
      if (!document.file.startsWith(inner) || byPlace.has(root + document.file)) continue;
      byPlace.set(root + document.file, { ...document, file: outer + document.file.slice(inner.length) });
    }
  }
  return [...byPlace.values()];
}

function realPlace(located: string, name: string): { path: string; isFolder: boolean } {
  try {
    return { path: realpathSync(located), isFolder: statSync(located).isDirectory() };
  } catch (error) {
    throw fileError(error, name);
  }
}
