import type * as v from "valibot";
import {
  type CallHierarchyIncomingCall,
  type CallHierarchyItem,
  type CallHierarchyOutgoingCall,
  type CodeAction,
  CodeActionKind,
  type CompletionList,
  type DocumentHighlight,
  DocumentHighlightKind,
  type DocumentSymbol,
  type FoldingRange,
  type Hover,
  type Location,
  type Range,
  type SelectionRange,
  type ServerCapabilities,
  type SymbolInformation,
  TextDocumentSyncKind,
  type WorkspaceEdit,
} from "vscode-languageserver";
import { LoraxError } from "../../core/errors.ts";
import { callablesAt, incomingCalls, outgoingCalls } from "../../services/editor/call-hierarchy.ts";
import { type Document, OutdatedError } from "../../services/editor/document.ts";
import { explainName } from "../../services/editor/explain-name.ts";
import type { LanguageService } from "../../services/editor/language-service.ts";
import type { OutlineNode } from "../../services/editor/model.ts";
import { nestDefinitions } from "../../services/editor/nest-definitions.ts";
import { renamableAt } from "../../services/editor/renaming.ts";
import {
  toCallHierarchyItem,
  toCompletionItems,
  toDiagnostic,
  toDocumentSymbol,
  toMarkup,
  toSymbolInformation,
} from "./convert.ts";
import {
  AtPosition,
  AtPositions,
  ForActions,
  ForReferences,
  ForRename,
  OfCallable,
  OfDocument,
  readParams,
  Search,
  SetMode,
} from "./params.ts";
import type { Shows } from "./shows.ts";

const capabilities: ServerCapabilities = {
  positionEncoding: "utf-16",
  textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental, save: true },
  documentSymbolProvider: true,
  workspaceSymbolProvider: true,
  definitionProvider: true,
  referencesProvider: true,
  documentHighlightProvider: true,
  callHierarchyProvider: true,
  foldingRangeProvider: true,
  selectionRangeProvider: true,
  hoverProvider: true,
  completionProvider: { triggerCharacters: ["(", "@", "#", "!", "/", '"'] },
  workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
};

export function capabilitiesFor({ codeActions, preparesRename }: Shows): ServerCapabilities {
  return {
    ...capabilities,
    renameProvider: preparesRename ? { prepareProvider: true } : true,
    codeActionProvider: codeActions && { codeActionKinds: [CodeActionKind.QuickFix] },
  };
}

export interface RequestContext {
  service: LanguageService;
  shows: Shows;
  signal: AbortSignal;
  warn(message: string): void;
}

type Handler = (params: unknown, context: RequestContext) => Promise<unknown>;

/** A request about one document, open or on disk. If that changes meanwhile, the answer is an error. */
function about<Schema extends v.GenericSchema<unknown, { textDocument: { uri: string } }>>(
  schema: Schema,
  answer: (document: Document, params: v.InferOutput<Schema>, context: RequestContext) => Promise<unknown>,
): Handler {
  return async (given, context) => {
    const params = readParams(schema, given);
    const document = await context.service.documents.find(params.textDocument.uri, context.signal);
    return document.whileCurrent(context.signal, (signal) => answer(document, params, { ...context, signal }));
  };
}

const maxWorkspaceSymbols = 500;

export const requests: Record<string, Handler> = {
  "textDocument/documentSymbol": about(
    OfDocument,
    async (document, _, { shows, signal }): Promise<DocumentSymbol[] | SymbolInformation[]> => {
      const outline = nestDefinitions(document, await document.definitions(signal));
      const flatten = (node: OutlineNode): SymbolInformation[] => [
        toSymbolInformation(node, document.uri, node.range, shows.documentKinds),
        ...node.children.flatMap(flatten),
      ];
      return shows.nestedSymbols
        ? outline.map((node) => toDocumentSymbol(node, shows.documentKinds))
        : outline.flatMap(flatten);
    },
  ),

  "workspace/symbol": async (params, { service: { symbols }, shows, signal }): Promise<SymbolInformation[]> => {
    const search = { name: readParams(Search, params).query, limit: maxWorkspaceSymbols };
    const found = await symbols.search(await symbols.everything(signal), search, signal);
    return found.map((symbol) => toSymbolInformation(symbol, symbol.uri, symbol.nameRange, shows.workspaceKinds));
  },

  "textDocument/definition": about(
    AtPosition,
    async (document, { position }, { service, signal }): Promise<Location[]> => {
      const resolved = await service.navigation.definitions(document, position, signal);
      return resolved?.definitions.map(({ uri, nameRange }) => ({ uri, range: nameRange })) ?? [];
    },
  ),

  "textDocument/references": about(
    ForReferences,
    async (document, { position, context }, { service, signal }): Promise<Location[]> => {
      const found = await service.navigation.references(document, position, signal);
      return found
        .filter(({ declares }) => !declares || context?.includeDeclaration)
        .map(({ uri, range }) => ({ uri, range }));
    },
  ),

  "textDocument/documentHighlight": about(
    AtPosition,
    async (document, { position }, { service, signal }): Promise<DocumentHighlight[]> => {
      const found = await service.navigation.highlights(document, position, signal);
      const { Read, Write } = DocumentHighlightKind;
      return found.map(({ range, declares }) => ({ range, kind: declares ? Write : Read }));
    },
  ),

  "textDocument/prepareRename": about(AtPosition, async (document, { position }, { service, signal }) => {
    return (await renamableAt(service.navigation, document, position, signal))?.range ?? null;
  }),

  "textDocument/rename": about(
    ForRename,
    async (document, { position, newName }, { service, shows, signal, warn }): Promise<WorkspaceEdit | null> => {
      const versions = new Map(service.documents.overlays.map(({ uri, version }) => [uri, version]));
      const renamed = await (await renamableAt(service.navigation, document, position, signal))?.rename(newName);
      if (!renamed) return null;
      const edited = [...renamed.edits].map(([uri, edits]) => ({
        textDocument: { uri, version: versions.get(uri) ?? null },
        edits,
      }));
      for (const { uri, version } of edited.map(({ textDocument }) => textDocument))
        if ((service.documents.overlay(uri)?.version ?? null) !== version) throw new OutdatedError(uri);
      for (const warning of renamed.warnings) warn(warning);
      return shows.versionedEdits ? { documentChanges: edited } : { changes: Object.fromEntries(renamed.edits) };
    },
  ),

  "textDocument/prepareCallHierarchy": about(
    AtPosition,
    async (document, { position }, { service, shows, signal }): Promise<CallHierarchyItem[] | null> => {
      const found = await callablesAt(await service.navigation.open(document, signal), position);
      return found.length > 0 ? found.map((each) => toCallHierarchyItem(each, shows.documentKinds)) : null;
    },
  ),

  "callHierarchy/incomingCalls": about(
    OfCallable,
    async (document, item, { service, shows, signal }): Promise<CallHierarchyIncomingCall[]> => {
      const calls = await incomingCalls(await service.navigation.open(document, signal), item);
      return calls.map(({ other, ranges }) => ({
        from: toCallHierarchyItem(other, shows.documentKinds),
        fromRanges: ranges,
      }));
    },
  ),

  "callHierarchy/outgoingCalls": about(
    OfCallable,
    async (document, item, { service, shows, signal }): Promise<CallHierarchyOutgoingCall[]> => {
      const calls = await outgoingCalls(await service.navigation.open(document, signal), item);
      return calls.map(({ other, ranges }) => ({
        to: toCallHierarchyItem(other, shows.documentKinds),
        fromRanges: ranges,
      }));
    },
  ),

  "textDocument/hover": about(
    AtPosition,
    async (document, { position }, { service, shows, signal }): Promise<Hover | null> => {
      const index = document.indexOf(position);
      const found = document.isQuery
        ? await service.queries.explain(document, index, signal)
        : await explainName(service.navigation, document, index, signal);
      return found ? { contents: toMarkup(found.paragraphs, shows.markdown), range: document.rangeOf(found) } : null;
    },
  ),

  "textDocument/foldingRange": about(OfDocument, async (document, _, { signal }): Promise<FoldingRange[]> => {
    const folds = await document.folds(signal);
    return folds.map(({ startRow, endRow, comment }) => ({
      startLine: startRow,
      endLine: endRow,
      kind: comment ? "comment" : undefined,
    }));
  }),

  "textDocument/selectionRange": about(
    AtPositions,
    async (document, { positions }, { signal }): Promise<SelectionRange[] | null> => {
      if (!document.language) return null;
      const indexes = positions.map((position) => document.indexOf(position));
      const chains = await document.run("spansInDocument", { ...document.snapshot(), indexes }, signal);
      return chains.map((spans) =>
        spans
          .map((span): SelectionRange => ({ range: document.rangeOf(span) }))
          .reduceRight((parent, inner) => ({ ...inner, parent })),
      );
    },
  ),

  "textDocument/completion": about(
    AtPosition,
    async (document, { position }, { service, signal }): Promise<CompletionList | null> => {
      if (!document.isQuery) return null;
      const found = await service.queries.complete(document, document.indexOf(position), signal);
      return { isIncomplete: false, items: toCompletionItems(found.items, document.rangeOf(found)) };
    },
  ),

  "textDocument/codeAction": about(
    ForActions,
    async (document, { range, context }, { service, shows, signal }): Promise<CodeAction[]> => {
      const wanted = context?.only?.some((kind) => kind === CodeActionKind.QuickFix || kind === CodeActionKind.Empty);
      if (!shows.codeActions || wanted === false) return [];
      const { diagnostics = [] } = (await service.report(document, signal)) ?? {};
      const precedes = (one: Range, other: Range): boolean => document.indexOf(one.end) < document.indexOf(other.start);
      return diagnostics
        .filter((diagnostic) => !precedes(diagnostic.range, range) && !precedes(range, diagnostic.range))
        .flatMap((diagnostic) => {
          const {
            fixes = [],
            range,
            actions = fixes.map((newText) => ({ title: `Change to ${newText}`, range, newText })),
          } = diagnostic;
          return actions.map(({ title, ...edit }) => ({
            title,
            kind: CodeActionKind.QuickFix,
            diagnostics: [toDiagnostic(diagnostic)],
            edit: { changes: { [document.uri]: [edit] } },
          }));
        });
    },
  ),

  "lorax/inferOutputSchema": about(OfDocument, async (document, _, { service, signal }) => {
    if (!document.isQuery) throw new LoraxError("InvalidRequest", `Not a query: ${document.uri}`);
    const language = service.queries.languageOf(document)?.id;
    return { language, schema: await service.queries.inferSchema(document, signal) };
  }),

  "lorax/setMode": async (given, { service, signal }) => {
    const params = readParams(SetMode, given);
    const sample = params.mode === "runtime" ? params.sample : undefined;
    const report = await service.setMode(params.textDocument.uri, sample, signal);
    return { mode: params.mode, sample, patterns: report?.patterns };
  },
};
