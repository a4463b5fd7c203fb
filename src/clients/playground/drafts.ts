import type { TreeNode } from "../../core/model.ts";
import type { TreeResult } from "../../services/protocol/results.ts";
import type { Api } from "./api.ts";

/** What the two editors hold. */
export interface Draft {
  language: string;
  source: string;
  query: string;
}

/** By language. One without a query gets a starter that is made from its tree. */
export type Examples = Record<string, { source: string; query?: string }>;

const languageKey = "loraxd language";
const keyOf = (language: string): string => `loraxd draft ${language}`;

/** Each language's texts. They last as long as the browser's tab. */
export class Drafts {
  readonly #api: Api;
  readonly #examples: Examples;

  constructor(api: Api, examples: Examples) {
    this.#api = api;
    this.#examples = examples;
  }

  get lastLanguage(): string {
    return sessionStorage.getItem(languageKey) ?? "python";
  }

  save(draft: Draft): void {
    try {
      sessionStorage.setItem(languageKey, draft.language);
      sessionStorage.setItem(keyOf(draft.language), JSON.stringify(draft));
    } catch {
      // The storage is full, and an old draft must not come back in place of this one.
      this.forget(draft.language);
    }
  }

  forget(language: string): void {
    sessionStorage.removeItem(keyOf(language));
  }

  async load(language: string): Promise<Draft> {
    const saved = sessionStorage.getItem(keyOf(language));
    if (saved) return JSON.parse(saved);
    const { source = "", query } = this.#examples[language] ?? {};
    if (query) return { language, source, query };
    const { nodes } = await this.#api.call<TreeResult>("tree", { language, source });
    return { language, source, query: `; A start. The syntax tree shows more to match.\n${starterPattern(nodes)}\n` };
  }
}

/** The tree's commonest pair of a node and its name, or failing that, of a node and any field or child. */
function starterPattern(nodes: TreeNode[]): string {
  const counts = new Map<string, number>();
  const types: string[] = [];
  for (const { type, field, depth } of nodes) {
    types[depth] = type;
    if (depth === 0) continue;
    const pattern = `(${types[depth - 1]}\n  ${field ? `${field}: ` : ""}(${type}) @${field ?? type})`;
    counts.set(pattern, (counts.get(pattern) ?? 0) + 1);
  }
  const patterns = [...counts].sort((a, b) => b[1] - a[1]).map(([pattern]) => pattern);
  const having = (part: string): string | undefined => patterns.find((pattern) => pattern.includes(part));
  return having(" name: ") ?? having(": ") ?? patterns[0] ?? "(_) @node";
}
