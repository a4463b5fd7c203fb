import type { DefinitionNode } from "../../src/core/facts/definition-node.ts";
import { unquote } from "../../src/core/language/hook-kit/unquote.ts";
import type { LanguageHooks } from "../../src/core/language/manifest.ts";

function bare(name: string): string {
  return name.startsWith("[") ? name.slice(1, -1).replaceAll("]]", "]") : unquote(name);
}

/** What a statement creates is the first thing that it names. Later references are to what it uses. */
function readHead(definition: DefinitionNode): void {
  const { node, type } = definition;
  const parts = node.namedChildren;
  const reference = parts.find((part) => part.type === (type === "namespace" ? "identifier" : "object_reference"));
  if (!reference) return;
  definition.nameNode = reference.childForFieldName("name") ?? reference;
  definition.name = definition.nameNode.text;
  definition.owner = reference.childForFieldName("schema")?.text;
  const last = parts.find((part) => part.type === "function_arguments") ?? reference;
  definition.header = type === "function" ? { start: node.startIndex, end: last.endIndex } : undefined;
}

/** Only in MySQL does a backslash escape a quote: 'it\'s' becomes 'it__s', and "C:\\" stays as it is. */
function withoutEscapedQuotes(text: string): string {
  return text.replace(/\\[\\'"]/g, (pair) => (pair === "\\\\" ? pair : "__"));
}

export const hooks: LanguageHooks = {
  repair: (text) => [withoutEscapedQuotes(text)],
  fragments: { contexts: [], asCode: withoutEscapedQuotes },
  refine(definition) {
    if (!definition.nameNode) readHead(definition);
    definition.name = bare(definition.name);
    definition.owner &&= bare(definition.owner);
    return true;
  },
};
