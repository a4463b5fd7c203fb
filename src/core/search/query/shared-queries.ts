import { Query } from "web-tree-sitter";
import type { Grammar } from "../../language/grammar.ts";
import type { Pattern, Problem } from "./syntax/ast.ts";
import { printPatterns } from "./syntax/print-patterns.ts";

/** Patterns as tree-sitter runs them. */
export interface Program {
  query: Query;
  /** The name of each capture, by its name in `query`. */
  captureNames: ReadonlyMap<string, string>;
  release(): void;
}

interface Shared {
  query: Query;
  users: number;
}

/** Least recently used first. */
const sharedByGrammar = new WeakMap<Grammar, Map<string, Shared>>();
const maxIdle = 16;

/**
 * Compiles patterns, which takes tree-sitter 5 to 80 ms however small they are. Queries that differ only in
 * predicates, capture names or layout therefore share the result.
 */
export function loadProgram(grammar: Grammar, roots: readonly Pattern[]): Program | Problem {
  const aliases = new Map<string, string>();
  const printed = printPatterns(roots, (name) => {
    if (!aliases.has(name)) aliases.set(name, `c${aliases.size}`);
    return aliases.get(name) as string;
  });

  const known = sharedByGrammar.get(grammar) ?? new Map<string, Shared>();
  sharedByGrammar.set(grammar, known);
  let shared: Shared;
  try {
    shared = known.get(printed.text) ?? { query: new Query(grammar.language, printed.text), users: 0 };
  } catch (error) {
    if (!(error instanceof Error && "index" in error && typeof error.index === "number")) throw error;
    const { start = 0, end = 0 } = printed.patternAt(error.index) ?? {};
    const hint = "Check the order, fields and types of the children against the tree of a sample.";
    return { start, end, message: `Impossible pattern: no ${grammar.manifest.name} tree has this here`, hint };
  }
  known.delete(printed.text);
  known.set(printed.text, shared);
  shared.users++;
  let released = false;
  const release = (): void => {
    if (!released) shared.users--;
    released = true;
    for (const [text, { query }] of [...known].filter(([, { users }]) => users === 0).slice(0, -maxIdle)) {
      query.delete();
      known.delete(text);
    }
  };
  return { query: shared.query, captureNames: new Map([...aliases].map(([name, alias]) => [alias, name])), release };
}
