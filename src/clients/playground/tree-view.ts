import type { TreeNode } from "../../core/model.ts";
import { create, element, excerpt } from "./dom.ts";
import { FoldedTree, type Shown } from "./folded-tree.ts";
import { type Row, RowList } from "./row-list.ts";

/** A click on the first of them shows those above it. */
const maxAncestors = 300;

/** The syntax tree, and below it the ancestors of the chosen node. */
export class TreeView {
  readonly #list: RowList<Shown>;
  readonly #onPick: (node: TreeNode) => void;
  #tree = new FoldedTree([]);

  constructor(onPick: (node: TreeNode) => void) {
    this.#onPick = onPick;
    this.#list = new RowList(
      element("tree"),
      nodeRow,
      ({ index }) => this.#pick(index),
      (row) => this.#toggle(row),
    );
  }

  show(nodes: TreeNode[]): void {
    this.#tree = new FoldedTree(nodes);
    this.#list.show(this.#tree.rows());
  }

  /** Chooses the innermost node around a span. */
  follow(start: number, end: number): void {
    this.#choose(this.#tree.nodes.findLastIndex(({ startIndex, endIndex }) => startIndex <= start && end <= endIndex));
  }

  #pick(index: number): void {
    this.#onPick(this.#tree.nodes[index] as TreeNode);
    this.#choose(index);
  }

  #toggle({ chain }: Shown): void {
    if (!chain) return;
    chain.isOpen = !chain.isOpen;
    this.#list.show(this.#tree.rows());
    this.#choose(chain.isOpen ? chain.start : chain.end);
  }

  #choose(chosen: number): void {
    if (this.#tree.isFolded(chosen)) {
      this.#tree.reveal(chosen);
      this.#list.show(this.#tree.rows());
    }
    // First, because they take their room from the list.
    this.#showAncestors(chosen);
    this.#list.selectLast(({ index }) => index === chosen);
  }

  #showAncestors(chosen: number): void {
    const tree = this.#tree;
    const path = tree.pathTo(chosen).filter((index) => !(tree.isFolded(index) && tree.isFolded(index - 1)));
    const buttons = path.slice(-maxAncestors).map((index) => {
      const button = create("button", "", tree.isFolded(index) ? "⋯" : (tree.nodes[index]?.type ?? ""));
      if (tree.isFolded(index)) button.title = "Show the nodes in between";
      button.onclick = () => this.#pick(index);
      return button;
    });
    const ancestors = element("ancestors");
    ancestors.replaceChildren(...buttons);
    ancestors.scrollTop = ancestors.scrollHeight;
  }
}

function nodeRow({ node: { type, field, named, missing, text }, depth, chain }: Shown): Row {
  const name = named ? type : JSON.stringify(type);
  const parts: Row["parts"] = [
    ["part-field", field ? `${field}:` : ""],
    [missing || type === "ERROR" ? "part-error" : named ? "" : "part-faint", missing ? `MISSING ${name}` : name],
    ["part-text", named && text ? excerpt(text) : ""],
  ];
  return { depth, parts, fold: chain && { isOpen: chain.isOpen, count: chain.end - chain.start } };
}
