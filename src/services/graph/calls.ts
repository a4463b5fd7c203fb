import { type Call, callsIn } from "../../core/facts/references/calls.ts";
import type { LanguageManifest } from "../../core/language/manifest.ts";
import { byFile } from "../../core/resolve/units.ts";
import { targetOf } from "./places.ts";
import type { Project } from "./project.ts";

type ResolvedCall = Call & { file: string; target?: ReturnType<typeof targetOf> | undefined };

/** The wanted calls by file and place, with what they mean. With `names`, only the files that have one are read. */
export async function resolvedCalls(
  project: Project,
  names: readonly string[],
  isWanted: (call: Call, language: LanguageManifest) => boolean,
): Promise<ResolvedCall[]> {
  const { units, resolver } = project;
  const named = await project.map(names, (name) => units.that("use", name));
  const users = names.length > 0 ? [...new Set(named.flat())].sort(byFile) : await project.readAll();
  const calls = users.flatMap((unit) => {
    const wanted = callsIn(unit.facts).filter((call) => isWanted(call, unit.language));
    const references = new Map(wanted.length > 0 ? unit.references().map((each) => [each.start, each]) : []);
    return wanted.map((call) => ({ unit, call, reference: references.get(call.startIndex) }));
  });
  return project.map(calls, ({ unit, call, reference }) => {
    const resolution = reference && resolver.resolve(unit, reference);
    const target = resolution?.certainty === "resolved" ? resolver.chosenOf(resolution.targets) : undefined;
    return { file: unit.file, ...call, target: target && targetOf(target) };
  });
}
