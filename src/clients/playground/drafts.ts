import type { TreeNode } from "../../core/model.ts";
import type { TreeResult } from "../../services/protocol/results.ts";
import type { Api } from "./api.ts";
import { setTrouble } from "./notices.ts";
import { recall, remember, unstoredKeys } from "./storage.ts";

/** What the editors hold. */
export interface Draft {
  language: string;
  source: string;
  query: string;
  pattern: string;
  rewrite: string;
}

/** What the source is searched with. */
export type Mode = "query" | "pattern";

/** By language. One without a query gets a starter that is made from its tree. */
export type Examples = Record<string, { source: string; query?: string; pattern?: string; rewrite?: string }>;

const languageKey = "loraxd language";
const modeKey = "loraxd mode";
const draftPrefix = "loraxd draft ";

const hasUnstoredDraft = (): boolean => unstoredKeys().some((key) => key.startsWith(draftPrefix));

/** Each language's texts. They last as long as the browser's tab. */
export class Drafts {
  readonly #api: Api;
  readonly #examples: Examples;

  constructor(api: Api, examples: Examples) {
    this.#api = api;
    this.#examples = examples;
    addEventListener("beforeunload", (event) => {
      if (hasUnstoredDraft()) event.preventDefault();
    });
  }

  get lastLanguage(): string {
    return recall(languageKey) ?? "python";
  }

  set lastLanguage(language: string) {
    remember(languageKey, language);
  }

  get mode(): Mode {
    return recall(modeKey) === "pattern" ? "pattern" : "query";
  }

  set mode(mode: Mode) {
    remember(modeKey, mode);
  }

  save(draft: Draft): void {
    remember(draftPrefix + draft.language, JSON.stringify(draft));
    setTrouble("storage", hasUnstoredDraft());
  }

  async load(language: string): Promise<Draft> {
    const saved = recall(draftPrefix + language);
    return saved ? { pattern: "", rewrite: "", ...JSON.parse(saved) } : this.example(language);
  }

  async example(language: string): Promise<Draft> {
    const { source = "", query, pattern = "", rewrite = "" } = this.#examples[language] ?? {};
    const draft = { language, source, pattern, rewrite };
    if (query) return { ...draft, query };
    const { nodes } = await this.#api.call<TreeResult>("tree", { language, source });
    return { ...draft, query: `; A start. The syntax tree shows more to match.\n${starterPattern(nodes)}\n` };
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
