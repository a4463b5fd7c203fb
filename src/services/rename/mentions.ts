import type { Unit } from "../../core/resolve/unit.ts";
import type { Project } from "../graph/project.ts";
import type { Mention } from "../protocol/rename-results.ts";
import { eachFile } from "../run/each-file.ts";
import { GapLog } from "../run/gap-log.ts";
import { withSlashes } from "../sources/disk-within.ts";

/** Where a name stands, but as no reference and no definition: in strings and comments, as a key, or for a local. */
export async function mentionsOf(project: Project, name: string): Promise<Mention[]> {
  const { list, units, context } = project;
  const mentions: Mention[] = [];
  const known = new Map(units.listed.map((unit) => [unit.path, unit]));
  const endsIn = (unit: Unit): number[] => [
    ...unit.references((each) => unit.fold(each).endsWith(unit.fold(name))).map(({ end }) => end),
    ...unit.all.map(({ nameSpan }) => nameSpan.end),
  ];
  const question = { analysis: "wordsLike", options: { name }, needs: "text" } as const;
  await eachFile(
    { ...list, gaps: new GapLog() },
    {
      start: (pass) => context.services.store.reader(question, pass),
      take({ value: { found } }, { file, path }) {
        const unit = found.length > 0 ? known.get(withSlashes(path)) : undefined;
        const explained = new Set(unit && endsIn(unit));
        for (const { line, column, start, end } of found)
          if (!explained.has(end)) mentions.push({ file, line, column, startIndex: start, endIndex: end });
      },
    },
    context,
  );
  return mentions;
}
