import type { DocumentSymbol } from "vscode-languageserver";
import type { TreeNode } from "../../core/model.ts";
import { element, excerpt } from "./dom.ts";
import { type editor, languages, type Range } from "./monaco.ts";
import { fromLsp, rangeOf } from "./ranges.ts";
import { type Row, RowList } from "./row-list.ts";

type OutlineEntry = DocumentSymbol & { depth: number };

/** The syntax tree and the outline. Both follow the source's cursor, and a click on either moves it. */
export class StructureView {
  readonly #source: editor.ICodeEditor;
  readonly #tree: RowList<TreeNode>;
  readonly #outline: RowList<OutlineEntry>;
  #isPicking = false;

  constructor(source: editor.ICodeEditor) {
    this.#source = source;
    this.#tree = new RowList(element("tree"), nodeRow, (node) => {
      // Following would scroll the tree to the innermost node of the same span.
      this.#isPicking = true;
      select(source, rangeOf(node));
      this.#isPicking = false;
    });
    this.#outline = new RowList(element("outline"), entryRow, (entry) => select(source, fromLsp(entry.selectionRange)));
    source.onDidChangeCursorSelection(() => this.#follow());
  }

  showTree(nodes: TreeNode[]): void {
    this.#tree.show(nodes);
    this.#follow();
  }

  showOutline(symbols: DocumentSymbol[]): void {
    const flatten = (symbol: DocumentSymbol, depth: number): OutlineEntry[] => [
      { ...symbol, depth },
      ...(symbol.children ?? []).flatMap((child) => flatten(child, depth + 1)),
    ];
    this.#outline.show(symbols.flatMap((symbol) => flatten(symbol, 0)));
    this.#follow();
  }

  #follow(): void {
    const [model, selection] = [this.#source.getModel(), this.#source.getSelection()];
    if (!model || !selection) return;
    this.#outline.selectLast(({ range }) => fromLsp(range).containsRange(selection));
    if (this.#isPicking) return;
    const start = model.getOffsetAt(selection.getStartPosition());
    const end = model.getOffsetAt(selection.getEndPosition());
    this.#tree.selectLast(({ startIndex, endIndex }) => startIndex <= start && end <= endIndex);
  }
}

export function select(source: editor.ICodeEditor, range: Range): void {
  source.setSelection(range);
  source.revealPositionInCenterIfOutsideViewport(range.getStartPosition());
}

function nodeRow({ type, depth, field, named, missing, text }: TreeNode): Row {
  const name = named ? type : JSON.stringify(type);
  const parts: Row["parts"] = [
    ["part-field", field ? `${field}:` : ""],
    [missing || type === "ERROR" ? "part-error" : named ? "" : "part-faint", missing ? `MISSING ${name}` : name],
    ["part-text", named && text ? excerpt(text) : ""],
  ];
  return { depth, parts };
}

function entryRow({ name, kind, depth }: OutlineEntry): Row {
  // Monaco numbers the same kinds from 0.
  const kindName = languages.SymbolKind[kind - 1]?.toLowerCase() ?? "";
  const parts: Row["parts"] = [
    ["", name],
    ["part-faint", kindName],
  ];
  return { depth, parts };
}
