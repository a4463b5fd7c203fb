import { Lines, type Position } from "../../core/text/lines.ts";
import type { Pool } from "../run/pool/pool.ts";
import type { TaskInput, TaskName, TaskOutput } from "../run/worker/tasks.ts";
import type { Target } from "../sources/load-source.ts";
import type { DebugMatch, DebugNode, FileMatches, NodeKey, Snapshot } from "./model.ts";

/** A file's matches, with the text that they were found in. Whatever happens on disk, its answers stay the same. */
export class MatchedFile {
  readonly target: Target;
  readonly snapshot: Snapshot;
  readonly matches: readonly DebugMatch[];
  readonly #query: string;
  readonly #pool: Pool;
  readonly #signal: AbortSignal;
  readonly #verdicts = new Map<string, boolean[]>();
  #lines: Lines | undefined;

  constructor(target: Target, { snapshot, matches }: FileMatches, query: string, pool: Pool, signal: AbortSignal) {
    this.target = target;
    this.snapshot = snapshot;
    this.matches = matches;
    this.#query = query;
    this.#pool = pool;
    this.#signal = signal;
  }

  positionOf(index: number): Position {
    this.#lines ??= new Lines(this.snapshot.text);
    return this.#lines.positionOf(index);
  }

  /** A node's text, cut short with `...` past `maxLength`. */
  textOf({ start, end }: NodeKey, maxLength: number): string {
    const { text } = this.snapshot;
    if (end - start <= maxLength) return text.slice(start, end);
    return `${text.slice(start, start + maxLength).replace(/[\ud800-\udbff]$/, "")}...`;
  }

  /** Whether the match with this index passes a condition. */
  async passes(index: number, condition: string): Promise<boolean> {
    const verdicts =
      this.#verdicts.get(condition) ??
      (await this.#run("debugCondition", { snapshot: this.snapshot, query: this.#query, condition }));
    this.#verdicts.set(condition, verdicts);
    return verdicts[index] ?? false;
  }

  /** The smallest node that holds all of a match's captures, and then its ancestors. */
  lineage({ captures }: DebugMatch): Promise<DebugNode[]> {
    return this.#run("debugLineage", { snapshot: this.snapshot, nodes: captures.map(({ node }) => node) });
  }

  children(node: NodeKey, from: number, to: number): Promise<DebugNode[]> {
    return this.#run("debugChildren", { snapshot: this.snapshot, node, from, to });
  }

  /** The matches of another query in one node, rejected ones too. */
  evaluate(node: NodeKey, query: string): Promise<DebugMatch[]> {
    return this.#run("debugEvaluate", { snapshot: this.snapshot, node, query });
  }

  isChangedOnDisk(): Promise<boolean> {
    const { text, language } = this.snapshot;
    return this.#run("debugIsChanged", { target: { ...this.target, language }, text });
  }

  #run<Name extends TaskName>(task: Name, input: TaskInput<Name>): Promise<TaskOutput<Name>> {
    const { file, language } = this.snapshot;
    return this.#pool.run(task, input, { signal: this.#signal, affinity: file, language });
  }
}
