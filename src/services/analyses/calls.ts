import { callsNamed, focusOnName } from "../../core/search/calls-named.ts";
import type { TaskContext } from "../run/worker/task-context.ts";
import type { LoadedSource } from "../sources/load-source.ts";

/** The calls of one name, for less than the whole record costs. */
export function callsOf(
  source: LoadedSource,
  { name }: { name: string },
  { engine, trees, budget }: TaskContext,
): ReturnType<typeof callsNamed> {
  const grammar = engine.grammar(source.language.id);
  return trees.withFocus(grammar, source, focusOnName(name, grammar.manifest), budget, (parsed, origin) =>
    callsNamed(engine, parsed, origin, name, budget),
  );
}
