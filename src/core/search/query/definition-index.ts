import type { Node, Tree } from "web-tree-sitter";
import type { Budget } from "../../budget.ts";
import type { DefinitionNode } from "../../facts/definition-node.ts";
import { findDefinitions } from "../../facts/find-definitions.ts";
import type { ParsedSource } from "../../syntax/parse.ts";
import type { Span } from "../../text/blank.ts";
import { lastAtMost } from "../../text/last-at-most.ts";

const indexes = new WeakMap<Tree, DefinitionIndex>();
const bytesByTree = new WeakMap<Tree, number>();

/** The record, its name and header, and the objects of two or three nodes. */
const bytesPerDefinition = 600;

export interface DefinedName {
  node: Node;
  /** As `parse` reports it. */
  text: string;
}

/** Definitions in source order, for looking up by node or by place. */
export class DefinitionIndex {
  readonly #definitions: DefinitionNode[];
  readonly #starts: number[];
  #names: Map<number, DefinedName[]> | undefined;

  constructor(definitions: DefinitionNode[]) {
    this.#definitions = definitions;
    this.#starts = definitions.map(({ start }) => start);
    const tree = definitions[0]?.node.tree;
    if (tree) bytesByTree.set(tree, DefinitionIndex.bytesOf(tree) + definitions.length * bytesPerDefinition);
  }

  /** An estimate of all the indexes that were made for a tree, or for parts of it. They live as long as it does. */
  static bytesOf(tree: Tree): number {
    return bytesByTree.get(tree) ?? 0;
  }

  /** All those of a tree, found once. */
  static of(parsed: ParsedSource, budget: Budget): DefinitionIndex {
    let index = indexes.get(parsed.tree);
    if (!index) {
      index = new DefinitionIndex(findDefinitions(parsed.grammar, parsed, budget).definitions);
      indexes.set(parsed.tree, index);
    }
    return index;
  }

  static isKnown(tree: Tree): boolean {
    return indexes.has(tree);
  }

  /** The innermost definition that holds a span. A definition holds its name, but not itself. */
  holderOf({ start, end }: Span): DefinitionNode | undefined {
    let definition = this.#definitions[lastAtMost(this.#starts, start)];
    while (definition && !holds(definition, start, end)) definition = definition.enclosing;
    return definition;
  }

  /** The names that a node defines, or that it is bound to. */
  namesOf(definer: Node): DefinedName[] {
    if (!this.#names) {
      this.#names = new Map();
      for (const { node, valueNode, nameNode, name } of this.#definitions) {
        if (!nameNode) continue;
        for (const id of new Set([node.id, valueNode?.id ?? node.id])) {
          const names = this.#names.get(id) ?? [];
          names.push({ node: nameNode, text: name });
          this.#names.set(id, names);
        }
      }
    }
    return this.#names.get(definer.id) ?? [];
  }
}

function holds(definition: DefinitionNode, start: number, end: number): boolean {
  const { node } = definition;
  if (start >= definition.end) return false;
  // A node may run on over comments that the definition leaves out.
  if (end > definition.end && end > node.endIndex) return false;
  return start > node.startIndex || end < Math.min(definition.end, node.endIndex);
}
