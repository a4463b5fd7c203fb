// A syntax tree as patterns walk it. Each look at a tree-sitter node is a call into WASM, so all is asked once.
import type { Node } from "web-tree-sitter";
import { type Budget, checkBudget } from "../../budget.ts";
import type { ParsedSource } from "../../syntax/parse.ts";
import type { Span } from "../../text/blank.ts";

const stepsPerCheck = 2048;

export class CodeTree {
  readonly parsed: ParsedSource;
  readonly budget: Budget;
  readonly root: CodeNode;
  readonly #known = new Map<number, CodeNode>();
  #steps = 0;

  constructor(parsed: ParsedSource, budget: Budget) {
    this.parsed = parsed;
    this.budget = budget;
    this.root = this.wrap(parsed.tree.rootNode);
  }

  /** The same object each time for the same node. */
  wrap(node: Node): CodeNode {
    let wrapped = this.#known.get(node.id);
    if (!wrapped) {
      wrapped = new CodeNode(this, node.type, node.startIndex, Math.min(node.endIndex, this.parsed.text.length), node);
      this.#known.set(node.id, wrapped);
    }
    return wrapped;
  }

  /** Counts a step of work, and throws once the budget is spent. */
  step(): void {
    if (++this.#steps % stepsPerCheck === 0) checkBudget(this.budget);
  }
}

export class CodeNode implements Span {
  readonly tree: CodeTree;
  readonly type: string;
  readonly start: number;
  readonly end: number;
  /** Absent for a piece of text that the grammar gives no node. */
  readonly node: Node | undefined;
  /** Its children as a pattern sees them, once they are known. */
  parts: readonly CodeNode[] | undefined;
  #children: CodeNode[] | undefined;
  #parent: CodeNode | undefined;
  #index = 0;
  #isNamed: boolean | undefined;
  #isExtra: boolean | undefined;

  constructor(tree: CodeTree, type: string, start: number, end: number, node?: Node) {
    this.tree = tree;
    this.type = type;
    this.start = start;
    this.end = end;
    this.node = node;
  }

  get text(): string {
    return this.tree.parsed.text.slice(this.start, this.end);
  }

  get isNamed(): boolean {
    this.#isNamed ??= this.node?.isNamed ?? true;
    return this.#isNamed;
  }

  /** A comment, or something else that may stand anywhere. */
  get isExtra(): boolean {
    this.#isExtra ??= this.node?.isExtra ?? false;
    return this.#isExtra;
  }

  get children(): readonly CodeNode[] {
    this.#children ??= (this.node?.children ?? []).map((node, index) => {
      const child = this.tree.wrap(node);
      child.#parent = this;
      child.#index = index;
      return child;
    });
    return this.#children;
  }

  get parent(): CodeNode | undefined {
    if (this.#parent || !this.node || this === this.tree.root) return this.#parent;
    // Listing a node's children tells each of them its parent.
    for (let outer: CodeNode | undefined = this.tree.root; outer && !this.#parent; ) outer = outer.childAt(this.start);
    // A node without width lies at no offset.
    const parent = this.#parent ? undefined : this.node.parent;
    if (parent) void this.tree.wrap(parent).children;
    return this.#parent;
  }

  /** Its place among its parent's children. */
  get index(): number {
    return this.parent ? this.#index : 0;
  }

  sibling(step: 1 | -1): CodeNode | undefined {
    return this.parent?.children[this.index + step];
  }

  field(name: string): CodeNode | undefined {
    const node = this.node?.childForFieldName(name);
    return node ? this.tree.wrap(node) : undefined;
  }

  /** The child that holds the character at an offset. */
  childAt(offset: number): CodeNode | undefined {
    const { children } = this;
    let [low, high] = [0, children.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((children[middle] as CodeNode).end <= offset) low = middle + 1;
      else high = middle;
    }
    const child = children[low];
    return child && child.start <= offset ? child : undefined;
  }

  /** The first node, from this one down in source order, that `accepts` takes. `enters` may keep it out of a node. */
  find(accepts: (node: CodeNode) => boolean, enters?: (node: CodeNode) => boolean): CodeNode | undefined {
    const pending: CodeNode[] = [this];
    for (let node = pending.pop(); node; node = pending.pop()) {
      this.tree.step();
      if (accepts(node)) return node;
      if (enters && !enters(node)) continue;
      const { children } = node;
      for (let index = children.length - 1; index >= 0; index--) pending.push(children[index] as CodeNode);
    }
    return undefined;
  }
}
