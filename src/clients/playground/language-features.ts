// Monaco's completion, hover, quick fixes and markers, from the LSP.
import type * as lsp from "vscode-languageserver";
import type { LspClient } from "./lsp-client.ts";
import { editor, languages, MarkerSeverity, Uri } from "./monaco.ts";
import { fromLsp, toLsp } from "./ranges.ts";

const { Class, Field, Function: Predicate, Keyword, Module, Text, Variable } = languages.CompletionItemKind;
/** By LSP's numbers. */
const completionKinds: Record<number, languages.CompletionItemKind> = {
  3: Predicate,
  5: Field,
  6: Variable,
  7: Class,
  9: Module,
  14: Keyword,
};
const severities: Record<number, MarkerSeverity> = { 1: MarkerSeverity.Error, 2: MarkerSeverity.Warning };

export function showDiagnostics({ uri, version, diagnostics }: lsp.PublishDiagnosticsParams): void {
  const model = editor.getModel(Uri.parse(uri));
  if (!model || model.getVersionId() !== version) return;
  const markers = diagnostics.map(({ range, message, severity = 1 }) => ({
    ...fromLsp(range),
    message: typeof message === "string" ? message : message.value,
    severity: severities[severity] ?? MarkerSeverity.Info,
  }));
  editor.setModelMarkers(model, "loraxd", markers);
}

export function registerLanguageFeatures(client: LspClient): void {
  languages.registerHoverProvider("*", {
    async provideHover(model, position) {
      const hover = await client.about<lsp.Hover>(model, "textDocument/hover", { position: toLsp(position) });
      if (!hover) return undefined;
      const { value } = hover.contents as lsp.MarkupContent;
      return { contents: [{ value }], range: hover.range && fromLsp(hover.range) };
    },
  });

  languages.registerCompletionItemProvider("query", {
    triggerCharacters: ["(", "@", "#", "!", "/", '"'],
    async provideCompletionItems(model, position) {
      const params = { position: toLsp(position) };
      const list = await client.about<lsp.CompletionList>(model, "textDocument/completion", params);
      const suggestions = (list?.items ?? []).map(({ label, kind = 0, detail, sortText, textEdit }) => {
        const { range, newText: insertText } = textEdit as lsp.TextEdit;
        return { label, kind: completionKinds[kind] ?? Text, detail, sortText, insertText, range: fromLsp(range) };
      });
      return { suggestions };
    },
  });

  languages.registerCodeActionProvider("query", {
    async provideCodeActions(model, selected) {
      const versionId = model.getVersionId();
      const range = { start: toLsp(selected.getStartPosition()), end: toLsp(selected.getEndPosition()) };
      const params = { range, context: { diagnostics: [] } };
      const found = await client.about<lsp.CodeAction[]>(model, "textDocument/codeAction", params);
      const actions = (found ?? []).map(({ title, kind, edit }) => {
        const edits = Object.values(edit?.changes ?? {})
          .flat()
          .map((each) => ({
            resource: model.uri,
            versionId,
            textEdit: { range: fromLsp(each.range), text: each.newText },
          }));
        return { title, kind, edit: { edits } };
      });
      return { actions, dispose: () => {} };
    },
  });
}
