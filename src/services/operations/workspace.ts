// The operations on workspaces. Those that read open one by themselves.
import * as v from "valibot";
import { DocumentPage, WorkspaceSummary } from "../index/model.ts";
import type { Workspaces } from "../index/workspaces.ts";
import { choiceFields, optional, pageFields, pageLimit } from "../protocol/fields.ts";
import { Json } from "../protocol/json.ts";
import type { Services } from "../services.ts";
import { defineOperation } from "./operation.ts";

const path = v.pipe(v.string(), v.nonEmpty());

async function loadWorkspaces(services: Services): Promise<Workspaces> {
  return (await import("../index/workspaces.ts")).workspacesOf(services);
}

const loadDocuments = (): Promise<typeof import("../index/documents.ts")> => import("../index/documents.ts");

export const documents = defineOperation({
  summary: "List files, with their segments and syntax errors.",
  input: v.object({
    faultyOnly: optional(v.boolean(), "Keep only those that have syntax errors or could not be read."),
    ...choiceFields,
    ...pageFields,
    limit: optional(pageLimit, "The most documents to give. Default: 100."),
  }),
  output: DocumentPage,
  run: async (request, context) => Json.of(await (await loadDocuments()).pageDocuments(request, context)),
  text: {
    list: "documents",
    lines: ({ documents }, paint) =>
      documents.map(({ file, language = "unknown", segments, diagnosticCount, error }) => {
        const counts = `definitions: ${segments.length}, syntax errors: ${diagnosticCount}`;
        return `${paint("magenta", file)}: ${language}, ${error ? paint("red", error.code) : counts}`;
      }),
  },
});

export const workspaces = defineOperation({
  summary: "List the open workspaces.",
  input: v.object({}),
  output: v.object({ workspaces: v.array(WorkspaceSummary) }),
  run: async (_request, context) => Json.of({ workspaces: await (await loadDocuments()).summarizeAll(context) }),
});

export const openWorkspace = defineOperation({
  summary: "Load a folder as a workspace, and keep it open.",
  input: v.object({ root: optional(path, "The folder. Default: the current one.") }),
  output: WorkspaceSummary,
  changesState: true,
  async run({ root = "." }, context) {
    const workspace = (await loadWorkspaces(context.services)).open(root, context.roots);
    return Json.of(await (await loadDocuments()).summarize(workspace, context));
  },
});

export const closeWorkspace = defineOperation({
  summary: "Close a workspace, and free its memory.",
  input: v.object({ root: optional(path, "Its folder, or its id. Default: the current folder.") }),
  output: v.object({ id: v.string(), root: v.string() }),
  changesState: true,
  async run({ root = "." }, { services }) {
    const open = await loadWorkspaces(services);
    const workspace = open.find(root);
    open.close(workspace);
    return Json.of({ id: workspace.id, root: workspace.root });
  },
});
