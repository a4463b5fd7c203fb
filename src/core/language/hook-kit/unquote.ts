import type { DefinitionNode } from "../../facts/definition-node.ts";

/** A name without the quotes or backticks around it. Escapes stay as written, and an empty name keeps its quotes. */
export function unquote(name: string): string {
  return /^["'`]/.test(name) && name.length > 2 && name[0] === name.at(-1) ? name.slice(1, -1) : name;
}

/** The `refine` hook of a language whose names may be quoted. */
export function unquoteName(definition: DefinitionNode): boolean {
  definition.name = unquote(definition.name);
  return true;
}
