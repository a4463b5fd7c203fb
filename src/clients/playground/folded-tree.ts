import type { TreeNode } from "../../core/model.ts";

/** A run of nodes that each are an only child and have an only child, by their indexes. `end` is the node below. */
export interface Chain {
  start: number;
  end: number;
  isOpen: boolean;
}

/** A node as a row shows it. */
export interface Shown {
  index: number;
  node: TreeNode;
  /** Among the nodes that are shown. */
  depth: number;
  /** The chain that this row opens, as the node below it, or closes, as its first. */
  chain: Chain | undefined;
}

const minChainLength = 2;

/** A syntax tree whose chains of single children are left out until they are opened. */
export class FoldedTree {
  readonly nodes: readonly TreeNode[];
  readonly #parents: number[] = [];
  /** For each node of a chain, and for the one below it. */
  readonly #chains = new Map<number, Chain>();

  /** The nodes are in source order, so an only child follows its parent at once. */
  constructor(nodes: readonly TreeNode[]) {
    this.nodes = nodes;
    const childCounts = nodes.map(() => 0);
    const path: number[] = [];
    nodes.forEach(({ depth }, index) => {
      while (path.length > 0 && (nodes[path.at(-1) as number] as TreeNode).depth >= depth) path.pop();
      const parent = path.at(-1) ?? -1;
      this.#parents.push(parent);
      if (parent >= 0) childCounts[parent] = (childCounts[parent] as number) + 1;
      path.push(index);
    });
    const isLink = (index: number): boolean =>
      childCounts[index] === 1 && childCounts[this.#parents[index] as number] === 1 && nodes[index]?.type !== "ERROR";
    for (let start = 0, end = 0; start < nodes.length; start = ++end) {
      while (isLink(end)) end++;
      if (end - start < minChainLength) continue;
      const chain = { start, end, isOpen: false };
      for (let index = start; index <= end; index++) this.#chains.set(index, chain);
    }
  }

  rows(): Shown[] {
    const depths: number[] = [];
    return this.nodes.flatMap((node, index) => {
      const above = depths[this.#parents[index] as number] ?? -1;
      const isFolded = this.isFolded(index);
      depths[index] = isFolded ? above : above + 1;
      const chain = this.#chains.get(index);
      const hasHandle = index === (chain?.isOpen ? chain.start : chain?.end);
      return isFolded ? [] : { index, node, depth: above + 1, chain: hasHandle ? chain : undefined };
    });
  }

  isFolded(index: number): boolean {
    const chain = this.#chains.get(index);
    return chain !== undefined && !chain.isOpen && index < chain.end;
  }

  /** Opens the chain that hides a node. */
  reveal(index: number): void {
    if (this.isFolded(index)) (this.#chains.get(index) as Chain).isOpen = true;
  }

  /** The indexes from the root down to a node. */
  pathTo(index: number): number[] {
    const path: number[] = [];
    for (let at = index; at >= 0; at = this.#parents[at] as number) path.push(at);
    return path.reverse();
  }
}
