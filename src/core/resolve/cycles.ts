type Graph = ReadonlyMap<string, readonly string[]>;

/**
 * The groups of two or more nodes in which each leads to every other, by their first. A group starts at its least
 * node and follows the edges, so that a plain ring reads in order. This is Kosaraju's algorithm.
 */
export function cyclesIn(graph: Graph): string[][] {
  const reversed = new Map<string, string[]>();
  for (const [from, some] of graph) for (const to of some) reversed.get(to)?.push(from) ?? reversed.set(to, [from]);
  const unfinished = new Set(graph.keys());
  const finished = [...graph.keys()].flatMap((node) => search(graph, node, unfinished).left);
  const ungrouped = new Set(finished);
  return finished
    .reverse()
    .map((node) => search(reversed, node, ungrouped).entered.sort())
    .filter((group) => group.length > 1)
    .map((group) => search(graph, group[0] as string, new Set(group)).entered)
    .sort(([a = ""], [b = ""]) => (a < b ? -1 : 1));
}

/** Depth first through the nodes of `open`, which it takes out. A chain of imports may be longer than the call stack. */
function search(graph: Graph, start: string, open: Set<string>): { entered: string[]; left: string[] } {
  const [entered, left]: [string[], string[]] = [[], []];
  const path: { node: string; next: number }[] = [];
  const enter = (node: string): void => {
    if (!open.delete(node)) return;
    entered.push(node);
    path.push({ node, next: 0 });
  };
  enter(start);
  for (let top = path.at(-1); top; top = path.at(-1)) {
    const to = graph.get(top.node)?.[top.next++];
    if (to !== undefined) enter(to);
    else left.push(path.pop()?.node as string);
  }
  return { entered, left };
}
