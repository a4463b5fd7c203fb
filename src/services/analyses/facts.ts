// The two tiers of a file's record.
import { type NameList, nameListOf } from "../../core/facts/name-list.ts";
import { outline } from "../../core/facts/outline.ts";
import { readFacts } from "../../core/facts/read-facts.ts";
import type { Facts, Outline } from "../../core/facts/record.ts";
import { looksGenerated } from "../../core/facts/standing.ts";
import type { TaskContext } from "../run/worker/task-context.ts";
import type { LoadedSource } from "../sources/load-source.ts";

/** In milliseconds. */
interface Timed {
  parseTime: number;
}

function recordOf<Output extends Outline>({ text }: LoadedSource, make: () => Output): Output & Timed {
  const started = performance.now();
  const generated = looksGenerated(text) || undefined;
  return { ...make(), generated, parseTime: Math.round((performance.now() - started) * 1000) / 1000 };
}

export function outlineOf(source: LoadedSource, _options: undefined, { engine, budget }: TaskContext): Outline & Timed {
  const grammar = engine.grammar(source.language.id);
  return recordOf(source, () => outline(engine, grammar, source, { budget }));
}

export function factsOf(source: LoadedSource, _options: undefined, context: TaskContext): Facts & Timed {
  const { engine, trees, budget } = context;
  const grammar = engine.grammar(source.language.id);
  return recordOf(source, () => trees.with(grammar, source, budget, (parsed) => readFacts(engine, parsed, budget)));
}

/** An index keeps this beside each record, which is about fifteen times as large. */
export function namesOf(source: LoadedSource, options: undefined, context: TaskContext): NameList {
  return nameListOf(factsOf(source, options, context));
}
