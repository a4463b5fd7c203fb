// What `diff` and `lint --since` do in a worker.
import type { Change } from "../../core/changes/change.ts";
import { compare, type FilePair } from "../../core/changes/compare.ts";
import { type Fingerprint, fingerprint } from "../../core/changes/fingerprint.ts";
import { changedLines, type LineRange } from "../../core/changes/lines.ts";
import type { TaskContext } from "../run/worker/task-context.ts";
import { type LoadedSource, loadSource, type Target } from "../sources/load-source.ts";

export function fingerprintOf(source: LoadedSource, _options: undefined, context: TaskContext): Fingerprint {
  const { engine, trees, budget } = context;
  return trees.with(engine.grammar(source.language.id), source, budget, (parsed) =>
    fingerprint(engine, parsed, budget),
  );
}

export function compareVersions(pairs: FilePair[]): Change[] {
  return compare(pairs);
}

export function compareLines(
  { before, after }: { before: Target; after: Target },
  { settings }: TaskContext,
): LineRange[] {
  return changedLines(loadSource(before, settings.maxFileBytes).text, loadSource(after, settings.maxFileBytes).text);
}
