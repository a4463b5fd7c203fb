// A graph as Mermaid and as Graphviz's DOT. Nodes get made-up ids, so that a name is only ever a quoted label.
import { printable } from "./paint.ts";

export interface DiagramNode {
  /** Equal for the same node. */
  key: string;
  label: string;
}

export interface Edge {
  from: DiagramNode;
  to: DiagramNode;
  /** Of two edges between the same nodes, one that has no style wins. */
  style?: "dashed" | "bold" | undefined;
}

interface Dialect {
  head: string;
  node(id: string, label: string): string;
  edge(from: string, to: string, style: Edge["style"]): string;
  foot: string[];
}

const arrows = { plain: "-->", dashed: "-.->", bold: "==>" };

const dialects: Record<"mermaid" | "dot", Dialect> = {
  mermaid: {
    head: "flowchart LR",
    node: (id, label) => `${id}["${label.replace(/[^\p{L}\p{N} ./_-]/gu, (char) => `#${char.codePointAt(0)};`)}"]`,
    edge: (from, to, style) => `${from} ${arrows[style ?? "plain"]} ${to}`,
    foot: [],
  },
  dot: {
    head: "digraph {\n  rankdir=LR;\n  node [shape=box];",
    node: (id, label) => `${id} [label="${label.replace(/["\\]/g, "\\$&").replaceAll("&", "&amp;")}"];`,
    edge: (from, to, style) => `${from} -> ${to}${style ? ` [style=${style}]` : ""};`,
    foot: ["}"],
  },
};

function draw(edges: readonly Edge[], dialect: Dialect): string {
  const ids = new Map<string, string>();
  const nodes: string[] = [];
  const idOf = ({ key, label }: DiagramNode): string => {
    if (!ids.has(key)) nodes.push(dialect.node(`n${ids.set(key, `n${ids.size}`).size - 1}`, printable(label)));
    return ids.get(key) as string;
  };
  const lines = new Map<string, string>();
  for (const { from, to, style } of edges) {
    const [start, end] = [idOf(from), idOf(to)];
    if (!style || !lines.has(`${start} ${end}`)) lines.set(`${start} ${end}`, dialect.edge(start, end, style));
  }
  return `${[dialect.head, ...[...nodes, ...lines.values()].map((line) => `  ${line}`), ...dialect.foot].join("\n")}\n`;
}

/** The `formats` of an operation whose result is a graph. */
export function diagramFormats<Result>(
  edgesOf: (result: Result) => Edge[],
): Record<string, (result: Result) => string> {
  return {
    mermaid: (result) => draw(edgesOf(result), dialects.mermaid),
    dot: (result) => draw(edgesOf(result), dialects.dot),
  };
}
