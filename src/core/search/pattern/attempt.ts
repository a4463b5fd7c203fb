import type { Span } from "../../text/blank.ts";
import type { CodeNode } from "./code-tree.ts";
import type { Binding, Dialect, Metavariable, Strictness } from "./model.ts";

/** The state of matching one rule at one node. */
export class Attempt {
  readonly dialect: Dialect;
  strictness: Strictness = "smart";
  bindings: Binding | undefined;
  /** The end of the last token that the pattern named. What follows it in the node was passed over. */
  end = 0;
  /** Where a match is only a part of its node, as two stages of a longer pipeline are. */
  part: Span | undefined;

  constructor(dialect: Dialect, bindings?: Binding) {
    this.dialect = dialect;
    this.bindings = bindings;
  }

  /** False if the metavariable already stands for other code. */
  bind({ name, takes }: Metavariable, nodes: readonly CodeNode[], spans?: readonly Span[]): boolean {
    if (name === undefined) return true;
    const isList = takes === "many";
    const known = findBinding(this.bindings, name);
    if (known?.isList === isList && !this.#areSame(known.nodes, nodes, isList)) return false;
    const [first, last] = [nodes[0], nodes.at(-1)];
    spans ??= first && last ? [{ start: first.start, end: last.end }] : [];
    this.bindings = { name, nodes, isList, spans, previous: this.bindings };
    return true;
  }

  #areSame(ones: readonly CodeNode[], others: readonly CodeNode[], onlyNamed: boolean): boolean {
    const { dialect } = this;
    const counted = (nodes: readonly CodeNode[]): CodeNode[] => nodes.filter((node) => !onlyNamed || node.isNamed);
    const isToken = (node: CodeNode): boolean => !dialect.partsOf(node).some((part) => part.isNamed);
    const pending: [readonly CodeNode[], readonly CodeNode[]][] = [[counted(ones), counted(others)]];
    for (let pair = pending.pop(); pair; pair = pending.pop()) {
      const [left, right] = pair;
      if (left.length !== right.length) return false;
      for (const [index, one] of left.entries()) {
        const other = right[index] as CodeNode;
        one.tree.step();
        if (one === other) continue;
        if (isToken(one) || isToken(other)) {
          if (!dialect.isSameToken(one, other)) return false;
        } else if (one.type === other.type) pending.push([dialect.partsOf(one), dialect.partsOf(other)]);
        else return false;
      }
    }
    return true;
  }
}

export function findBinding(bindings: Binding | undefined, name: string): Binding | undefined {
  let binding = bindings;
  while (binding && binding.name !== name) binding = binding.previous;
  return binding;
}

export function textOfBinding({ spans }: Binding, text: string): string {
  return spans.map(({ start, end }) => text.slice(start, end)).join(" ");
}
