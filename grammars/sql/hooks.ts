import type { Node, Tree } from "web-tree-sitter";
import type { DefinitionNode } from "../../src/core/facts/definition-node.ts";
import { unquote } from "../../src/core/language/hook-kit/unquote.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { readCreate } from "./read-create.ts";

const texts = new WeakMap<Tree, string>();

function textOf(tree: Tree): string {
  const text = texts.get(tree) ?? " ".repeat(tree.rootNode.startIndex) + tree.rootNode.text;
  texts.set(tree, text);
  return text;
}

/** What a statement creates. Later references are to what it uses. */
function referenceOf(statement: Node): Node | undefined {
  return statement.namedChildren.find(({ type }) => type === "object_reference");
}

function bare(name: string): string {
  return name.startsWith("[") ? name.slice(1, -1) : unquote(name);
}

/** The grammar knows only part of each dialect, so around its errors a statement is read from the text. */
function recover(definition: DefinitionNode): boolean {
  const create = readCreate(textOf(definition.node.tree), definition.start);
  Object.assign(definition, create);
  // A query's `name:` finds the name through the statement's node.
  const statement = definition.node.parent;
  if (statement?.type === "create_function") {
    definition.node = statement;
    definition.nameNode = referenceOf(statement)?.childForFieldName("name") ?? undefined;
  }
  return create !== undefined;
}

export const hooks: LanguageHooks = {
  refine(definition, captures) {
    const { node } = definition;
    const damaged = node.tree.rootNode.hasError;
    if (captures.has("create")) {
      if (!damaged || !recover(definition)) return false;
    } else if (damaged && definition.type !== "field") {
      return false;
    } else if (captures.has("reference")) {
      const reference = referenceOf(node);
      definition.nameNode = reference?.childForFieldName("name") ?? undefined;
      definition.name = definition.nameNode?.text ?? "";
      definition.owner = reference?.childForFieldName("schema")?.text;
    }
    definition.name = bare(definition.name);
    definition.owner &&= bare(definition.owner);
    return true;
  },
};
