// The parts of each message's parameters that are used. The library does not check what a client sends.
import * as v from "valibot";
import { ErrorCodes, ResponseError } from "vscode-languageserver";

const count = v.pipe(v.number(), v.integer(), v.minValue(0));
const uri = v.pipe(v.string(), v.maxLength(10_000));
const position = v.object({ line: count, character: count });
const range = v.object({ start: position, end: position });
const textDocument = v.object({ uri });
const folders = v.pipe(v.array(v.object({ uri })), v.maxLength(1000));

const rules = v.fallback(
  v.nullish(
    v.pipe(
      v.union([uri, v.array(uri)]),
      v.transform((given) => [given].flat()),
    ),
  ),
  null,
);

/** A setting of the wrong shape counts as absent: editors send an empty list for an empty table. */
const settings = v.fallback(
  v.object({ token: v.optional(v.unknown()), queryLanguage: v.nullish(v.string()), rules }),
  {},
);
const supported = v.fallback(v.boolean(), false);
const symbolKind = v.fallback(v.optional(v.object({ valueSet: v.array(v.number()) })), undefined);

export const Initialize = v.object({
  processId: v.fallback(v.nullish(count), null),
  rootUri: v.nullish(uri),
  workspaceFolders: v.nullish(folders),
  initializationOptions: settings,
  capabilities: v.fallback(
    v.object({
      workspace: v.fallback(
        v.object({
          configuration: supported,
          workspaceEdit: v.optional(v.object({ documentChanges: supported })),
          symbol: v.optional(v.object({ symbolKind })),
        }),
        {
          configuration: false,
        },
      ),
      textDocument: v.optional(
        v.object({
          documentSymbol: v.optional(v.object({ hierarchicalDocumentSymbolSupport: supported, symbolKind })),
          codeAction: v.optional(v.object({ codeActionLiteralSupport: v.optional(v.unknown()) })),
          rename: v.optional(v.object({ prepareSupport: supported })),
          hover: v.optional(v.object({ contentFormat: v.optional(v.array(v.string())) })),
        }),
      ),
    }),
    { workspace: { configuration: false } },
  ),
});

export const Configuration = v.object({ settings: v.fallback(v.object({ loraxd: v.optional(settings) }), {}) });
export const PulledConfiguration = v.fallback(v.array(settings), []);
export const FolderChange = v.object({ event: v.object({ added: folders, removed: folders }) });
export const Open = v.object({
  textDocument: v.object({ uri, languageId: v.optional(v.string(), ""), version: v.number(), text: v.string() }),
});
export const Edit = v.object({
  textDocument: v.object({ uri, version: v.number() }),
  contentChanges: v.array(v.object({ range: v.nullish(range), text: v.string() })),
});
export const OfDocument = v.object({ textDocument });
export const AtPosition = v.object({ textDocument, position });
export const ForRename = v.object({ ...AtPosition.entries, newName: v.pipe(v.string(), v.maxLength(1000)) });
export const ForReferences = v.object({
  ...AtPosition.entries,
  context: v.nullish(v.object({ includeDeclaration: v.nullish(v.boolean()) })),
});
/** The item's URI goes where other requests have their document. */
export const OfCallable = v.pipe(
  v.object({ item: v.object({ uri, name: v.string(), selectionRange: range }) }),
  v.transform(({ item }) => ({ textDocument: item, name: item.name, line: item.selectionRange.start.line })),
);
export const AtPositions = v.object({ textDocument, positions: v.pipe(v.array(position), v.maxLength(10_000)) });
export const ForActions = v.object({
  textDocument,
  range,
  context: v.nullish(v.object({ only: v.nullish(v.array(v.string())) })),
});
export const Search = v.object({ query: v.pipe(v.string(), v.maxLength(1000)) });
export const SetMode = v.variant("mode", [
  v.object({ textDocument, mode: v.literal("design") }),
  v.object({ textDocument, mode: v.literal("runtime"), sample: uri }),
]);

export function readParams<Schema extends v.GenericSchema>(schema: Schema, params: unknown): v.InferOutput<Schema> {
  const result = v.safeParse(schema, params, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const message = `Invalid parameter ${v.getDotPath(issue) ?? "object"}: ${issue.message}`;
  throw new ResponseError(ErrorCodes.InvalidParams, message.slice(0, 300));
}
