// The operations on workspaces. Those that read open one by themselves.
import * as v from "valibot";
import { DocumentPage, SymbolPage, WorkspaceSummary } from "../index/model.ts";
import type { Workspaces } from "../index/workspaces.ts";
import { optional } from "../protocol/fields.ts";
import { Json } from "../protocol/json.ts";
import type { Services } from "../services.ts";
import { defineOperation } from "./operation.ts";
import { offsetField, pageLimit } from "./paging.ts";

const path = v.pipe(v.string(), v.nonEmpty());
const pathsField = optional(v.array(path), "Folders and files to look in. Default: the roots, or the current folder.");

async function loadWorkspaces(services: Services): Promise<Workspaces> {
  return (await import("../index/workspaces.ts")).workspacesOf(services);
}

export const symbols = defineOperation({
  summary: "Find definitions by name, best first.",
  input: v.object({
    name: v.pipe(
      v.string(),
      v.maxLength(1000),
      v.description("A name, a part of one, or Owner.name. Empty finds all."),
    ),
    exact: optional(v.boolean(), "Only whole names, in any letter case."),
    paths: pathsField,
    types: optional(v.array(v.string()), "Keep only segments of these types."),
    language: optional(v.string(), "Keep only this language's files."),
    offset: offsetField,
    limit: optional(pageLimit, "The most symbols to give. Default: 50."),
  }),
  output: SymbolPage,
  surfaces: ["stdio", "http"],
  async run(request, context) {
    const { findDocuments } = await import("../index/find-documents.ts");
    const { searchSymbols } = await import("../index/search-symbols.ts");
    const found = await findDocuments(context.services, request.paths, context);
    return Json.of(await searchSymbols(found, request, context.signal));
  },
});

export const documents = defineOperation({
  summary: "List a workspace's documents, with their segments and syntax errors.",
  input: v.object({
    paths: pathsField,
    faultyOnly: optional(v.boolean(), "Keep only those that have syntax errors or could not be read."),
    offset: offsetField,
    limit: optional(pageLimit, "The most documents to give. Default: 100."),
  }),
  output: DocumentPage,
  surfaces: ["stdio", "http"],
  async run(request, context) {
    const { findDocuments } = await import("../index/find-documents.ts");
    const { pageDocuments } = await import("../index/page-documents.ts");
    return Json.of(pageDocuments(await findDocuments(context.services, request.paths, context), request));
  },
});

export const workspaces = defineOperation({
  summary: "List the open workspaces.",
  input: v.object({}),
  output: v.object({ workspaces: v.array(WorkspaceSummary) }),
  surfaces: ["stdio", "http"],
  run: async (_request, { services, signal }) =>
    Json.of({ workspaces: await (await loadWorkspaces(services)).summaries(signal) }),
});

export const openWorkspace = defineOperation({
  summary: "Load a folder as a workspace, and keep it open.",
  input: v.object({ root: optional(path, "The folder. Default: the current one.") }),
  output: WorkspaceSummary,
  surfaces: ["stdio"],
  changesState: true,
  run: async ({ root = "." }, context) =>
    Json.of((await (await loadWorkspaces(context.services)).open(root, context)).summary()),
});

export const closeWorkspace = defineOperation({
  summary: "Close a workspace, and free its memory and watches.",
  input: v.object({ root: optional(path, "Its folder, or its id. Default: the current folder.") }),
  output: v.object({ id: v.string(), root: v.string() }),
  surfaces: ["stdio"],
  changesState: true,
  async run({ root = "." }, { services }) {
    const open = await loadWorkspaces(services);
    const workspace = open.find(root);
    open.close(workspace);
    return Json.of({ id: workspace.id, root: workspace.root });
  },
});
