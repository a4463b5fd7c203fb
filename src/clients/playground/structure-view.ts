import type { Segment, TreeNode } from "../../core/model.ts";
import { element } from "./dom.ts";
import { type editor, Range } from "./monaco.ts";
import { rangeOf, select } from "./ranges.ts";
import { type Row, RowList } from "./row-list.ts";
import { TreeView } from "./tree-view.ts";

type OutlineEntry = Segment & { depth: number };

/** The syntax tree and the outline. Both follow the source's cursor, and a click on either moves it. */
export class StructureView {
  readonly #source: editor.ICodeEditor;
  readonly #tree: TreeView;
  readonly #outline: RowList<OutlineEntry>;
  #isPicking = false;

  constructor(source: editor.ICodeEditor) {
    this.#source = source;
    this.#tree = new TreeView((node) => {
      // Following would scroll the tree to the innermost node of the same span.
      this.#isPicking = true;
      select(source, rangeOf(node));
      this.#isPicking = false;
    });
    this.#outline = new RowList(element("outline"), entryRow, ({ startLine, endLine }) => {
      const model = source.getModel();
      if (model) select(source, model.validateRange(new Range(startLine, 1, endLine, Infinity)));
    });
    source.onDidChangeCursorSelection(() => this.#follow());
  }

  show(nodes: TreeNode[], segments: Segment[]): void {
    this.#tree.show(nodes);
    this.#outline.show(withDepths(segments));
    this.#follow();
  }

  #follow(): void {
    const [model, selection] = [this.#source.getModel(), this.#source.getSelection()];
    if (!model || !selection) return;
    const { startLineNumber, endLineNumber } = selection;
    this.#outline.selectLast(({ startLine, endLine }) => startLine <= startLineNumber && endLineNumber <= endLine);
    if (this.#isPicking) return;
    const start = model.getOffsetAt(selection.getStartPosition());
    const end = model.getOffsetAt(selection.getEndPosition());
    this.#tree.follow(start, end);
  }
}

/** A definition is shown under its parent if that also encloses it. */
function withDepths(segments: Segment[]): OutlineEntry[] {
  const open: Segment[] = [];
  return segments.map((segment) => {
    const depth = open.findLastIndex(({ name, endLine }) => name === segment.parent && segment.endLine <= endLine) + 1;
    open.splice(depth, open.length, segment);
    return { ...segment, depth };
  });
}

function entryRow({ name, type, depth }: OutlineEntry): Row {
  const parts: Row["parts"] = [
    ["", name],
    ["part-faint", type],
  ];
  return { depth, parts };
}
