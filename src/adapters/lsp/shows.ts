import type * as v from "valibot";
import { SymbolKind } from "vscode-languageserver";
import type { Initialize } from "./params.ts";

/** What a client has declared that it can show. */
export interface Shows {
  nestedSymbols: boolean;
  markdown: boolean;
  codeActions: boolean;
  preparesRename: boolean;
  versionedEdits: boolean;
  documentKinds: ReadonlySet<number>;
  workspaceKinds: ReadonlySet<number>;
}

/** Those of LSP's first version, which a client that names none must know. */
const firstKinds = Array.from({ length: SymbolKind.Array }, (_, index) => index + 1);

export function showsOf({ capabilities }: v.InferOutput<typeof Initialize>): Shows {
  const { documentSymbol, hover, codeAction, rename } = capabilities.textDocument ?? {};
  return {
    nestedSymbols: documentSymbol?.hierarchicalDocumentSymbolSupport ?? false,
    markdown: hover?.contentFormat?.[0] === "markdown",
    codeActions: Boolean(codeAction?.codeActionLiteralSupport),
    preparesRename: rename?.prepareSupport ?? false,
    versionedEdits: capabilities.workspace.workspaceEdit?.documentChanges ?? false,
    documentKinds: new Set(documentSymbol?.symbolKind?.valueSet ?? firstKinds),
    workspaceKinds: new Set(capabilities.workspace.symbol?.symbolKind?.valueSet ?? firstKinds),
  };
}
