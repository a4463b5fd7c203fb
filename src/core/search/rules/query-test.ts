import type { CodeNode, CodeTree } from "../pattern/code-tree.ts";
import type { CompiledQuery } from "../query/compile-query.ts";
import { findMatches } from "../query/find-matches.ts";
import type { MatchedNode } from "../query/predicates.ts";
import { requiredLiterals } from "../query/required-literals.ts";
import { eitherOf, type Test } from "./test.ts";

const variableOf = (capture: string): string => capture.toUpperCase().replace(/\W/g, "_");

/**
 * A tree-sitter query as a condition. It holds for the node captured as `@match`, or else for each match's outermost
 * capture. A capture `@name` binds `$NAME`.
 */
export function queryTest(source: string, compile: (source: string) => CompiledQuery, variables: Set<string>): Test {
  compile(source);
  for (const [, name = ""] of source.matchAll(/@([\w.-]+)/g)) variables.add(variableOf(name));
  const byTree = new WeakMap<CodeTree, Map<CodeNode, MatchedNode[]>>();
  const matchesIn = (tree: CodeTree): Map<CodeNode, MatchedNode[]> => {
    let found = byTree.get(tree);
    if (found) return found;
    found = new Map();
    for (const { captures } of findMatches(compile(source), tree.parsed, { budget: tree.budget })) {
      const [outermost] = captures.toSorted(
        ({ node: a }, { node: b }) => a.startIndex - b.startIndex || b.endIndex - a.endIndex,
      );
      const chosen = captures.find(({ name }) => name === "match") ?? outermost;
      if (chosen && !found.has(tree.wrap(chosen.node))) found.set(tree.wrap(chosen.node), captures);
    }
    byTree.set(tree, found);
    return found;
  };
  return {
    holds(node, attempt) {
      const captures = matchesIn(node.tree).get(node);
      if (!captures) return false;
      return [...new Set(captures.map(({ name }) => name))].every((name) => {
        const nodes = captures.filter((each) => each.name === name).map((each) => node.tree.wrap(each.node));
        return attempt.bind({ name: variableOf(name), takes: nodes.length > 1 ? "many" : "any" }, nodes);
      });
    },
    seeds: (tree) => matchesIn(tree).keys(),
    outer: eitherOf(requiredLiterals(source) ?? []),
  };
}
