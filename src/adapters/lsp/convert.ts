// From the language service's model to LSP's.
import {
  type CallHierarchyItem,
  type CompletionItem,
  CompletionItemKind,
  type Diagnostic,
  DiagnosticSeverity,
  type DocumentSymbol,
  ErrorCodes,
  LSPErrorCodes,
  type MarkupContent,
  type Range,
  ResponseError,
  type SymbolInformation,
  SymbolKind,
} from "vscode-languageserver";
import { type ErrorCode, LoraxError } from "../../core/errors.ts";
import type { Completion } from "../../services/analyses/editor/query/complete.ts";
import { OutdatedError } from "../../services/editor/document.ts";
import type * as model from "../../services/editor/model.ts";

const typesByKind: [SymbolKind, string][] = [
  [SymbolKind.Function, "function function_prototype macro_function subroutine delegate trigger test target"],
  [SymbolKind.File, "file"],
  [SymbolKind.Method, "method"],
  [SymbolKind.Constructor, "constructor"],
  [SymbolKind.Class, "class exception rule"],
  [SymbolKind.Struct, "struct union record derived_type table view"],
  [SymbolKind.Interface, "interface trait protocol"],
  [SymbolKind.Enum, "enum"],
  [SymbolKind.EnumMember, "enum_member"],
  [SymbolKind.TypeParameter, "type type_alias typedef"],
  [SymbolKind.Constant, "constant macro parameter"],
  [SymbolKind.Variable, "global static css_variable export"],
  [SymbolKind.Property, "property"],
  [SymbolKind.Field, "field element"],
  [SymbolKind.Key, "key index"],
  [SymbolKind.Module, "module program import extern_crate script style stage"],
  [SymbolKind.Namespace, "namespace section media_query supports keyframes"],
];
const kindsByType = new Map(typesByKind.flatMap(([kind, types]) => types.split(" ").map((type) => [type, kind])));

/** For a client that lacks one of the later kinds. */
const olderKinds = new Map<SymbolKind, SymbolKind>([
  [SymbolKind.Struct, SymbolKind.Class],
  [SymbolKind.TypeParameter, SymbolKind.Class],
  [SymbolKind.EnumMember, SymbolKind.Constant],
  [SymbolKind.Key, SymbolKind.Property],
]);

/** The symbol kinds that a client knows. */
type Kinds = ReadonlySet<number>;

/** Editors refuse a blank name. */
function nameAndKind({ name, type }: { name: string; type: string }, known: Kinds): { name: string; kind: SymbolKind } {
  const best = kindsByType.get(type) ?? SymbolKind.Object;
  const choices = [best, olderKinds.get(best), SymbolKind.Variable, ...known];
  const kind = choices.find((each) => each !== undefined && known.has(each)) ?? best;
  return { name: name.trim() ? name : type, kind: kind as SymbolKind };
}

export function toDocumentSymbol(node: model.OutlineNode, kinds: Kinds): DocumentSymbol {
  const { signature: detail, range, nameRange: selectionRange, children } = node;
  return {
    ...nameAndKind(node, kinds),
    detail,
    range,
    selectionRange,
    children: children.map((child) => toDocumentSymbol(child, kinds)),
  };
}

export function toSymbolInformation(
  symbol: Pick<model.Declaration, "name" | "type" | "parent">,
  uri: string,
  range: Range,
  kinds: Kinds,
): SymbolInformation {
  return { ...nameAndKind(symbol, kinds), containerName: symbol.parent, location: { uri, range } };
}

export function toCallHierarchyItem(declaration: model.Declaration, kinds: Kinds): CallHierarchyItem {
  const { uri, range, nameRange: selectionRange, signature: detail } = declaration;
  return { ...nameAndKind(declaration, kinds), detail, uri, range, selectionRange };
}

const severities = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  information: DiagnosticSeverity.Information,
  hint: DiagnosticSeverity.Hint,
};

export function toDiagnostic({ range, severity, code, message, url }: model.Diagnostic): Diagnostic {
  const codeDescription = url && /^https?:/i.test(url) ? { href: url } : undefined;
  return { range, severity: severities[severity], code, codeDescription, source: "loraxd", message };
}

const completionKinds: Record<Completion["kind"], CompletionItemKind> = {
  "node type": CompletionItemKind.Class,
  token: CompletionItemKind.Keyword,
  field: CompletionItemKind.Field,
  capture: CompletionItemKind.Variable,
  predicate: CompletionItemKind.Function,
  language: CompletionItemKind.Module,
};

export function toCompletionItems(items: readonly Completion[], range: Range): CompletionItem[] {
  return items.map(({ kind, label, text = label, detail }, index) => ({
    label,
    kind: completionKinds[kind],
    detail,
    sortText: String(index).padStart(5, "0"),
    textEdit: { range, newText: text },
  }));
}

/** Text from files stays text: code is in a fence that it cannot close, and prose has its punctuation escaped. */
export function toMarkup(paragraphs: readonly model.Paragraph[], markdown: boolean): MarkupContent {
  const texts = paragraphs.map((paragraph) => {
    if ("prose" in paragraph)
      return markdown ? paragraph.prose.replace(/[\\`*_[\]<>&~|!#$@]|:(?=\/)/g, "\\$&") : paragraph.prose;
    const longest = (paragraph.code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
    const fence = "`".repeat(longest + 1);
    return markdown ? `${fence}${paragraph.language}\n${paragraph.code}\n${fence}` : paragraph.code;
  });
  return { kind: markdown ? "markdown" : "plaintext", value: texts.join("\n\n") };
}

const errorCodes: Partial<Record<ErrorCode, number>> = {
  Cancelled: LSPErrorCodes.RequestCancelled,
  InvalidRequest: ErrorCodes.InvalidParams,
  Internal: ErrorCodes.InternalError,
};

/** Its `data` is the error as the other protocols give it. */
export function toResponseError(thrown: unknown): ResponseError<unknown> {
  if (thrown instanceof ResponseError) return thrown;
  const error = LoraxError.from(thrown);
  const { hint } = error.details;
  const code = error instanceof OutdatedError ? LSPErrorCodes.ContentModified : errorCodes[error.code];
  const message = hint ? `${error.message}. ${hint}` : error.message;
  return new ResponseError(code ?? LSPErrorCodes.RequestFailed, message, error.toData());
}
