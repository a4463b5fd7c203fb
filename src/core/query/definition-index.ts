import type { Node, Tree } from "web-tree-sitter";
import type { Span } from "../blank.ts";
import type { Budget } from "../budget.ts";
import { lastAtMost } from "../last-at-most.ts";
import type { ParsedSource } from "../parse.ts";
import type { Definition } from "../segments/definition.ts";
import { findDefinitions } from "../segments/find-definitions.ts";

const indexes = new WeakMap<Tree, DefinitionIndex>();

export interface DefinedName {
  node: Node;
  /** As `parse` reports it. */
  text: string;
}

/** Definitions in source order, for looking up by node or by place. */
export class DefinitionIndex {
  readonly #definitions: Definition[];
  readonly #starts: number[];
  #names: Map<number, DefinedName[]> | undefined;

  constructor(definitions: Definition[]) {
    this.#definitions = definitions;
    this.#starts = definitions.map(({ start }) => start);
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
  holderOf({ start, end }: Span): Definition | undefined {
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

function holds(definition: Definition, start: number, end: number): boolean {
  const { node } = definition;
  if (start >= definition.end) return false;
  // A node may run on over comments that the definition leaves out.
  if (end > definition.end && end > node.endIndex) return false;
  return start > node.startIndex || end < Math.min(definition.end, node.endIndex);
}
