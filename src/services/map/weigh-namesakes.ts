import type { Definition } from "../../core/facts/record.ts";
import { standingOf } from "../../core/facts/standing.ts";
import type { Unit } from "../../core/resolve/unit.ts";
import { isData, Project } from "../graph/project.ts";
import { referencesTo } from "../graph/references.ts";
import type { RunContext } from "../run/context.ts";
import { eachFile, type Pass } from "../run/each-file.ts";
import { GapLog } from "../run/gap-log.ts";
import { type FileChoice, type FileList, innerPath } from "../run/list-files.ts";
import { withSlashes } from "../sources/disk-within.ts";
import { Weights } from "./weigh.ts";

/** Each file that has the name must be parsed whole, and a search for a symbol should stay quick. */
const maxFiles = 200;

/** The weights of some definitions of one name. Nothing if that name is in too many files. */
export async function weighNamesakes(
  namesakes: { path: string; definition: Definition }[],
  all: FileList,
  choice: FileChoice,
  { progress: _, ...context }: RunContext,
): Promise<number[] | undefined> {
  // The caller has met these files' gaps already.
  const list = { ...all, files: all.files.filter((file) => !isData(file)), gaps: new GapLog() };
  const name = namesakes[0]?.definition.name ?? "";
  const options = { literals: [[{ texts: [name], ignoreCase: true, isIdentifier: /^\w+$/.test(name) }]] };
  const files: (typeof list.files)[number][] = [];
  await eachFile(
    list,
    {
      start: (pass: Pass) => context.services.store.reader({ analysis: "holdsLiterals", options, needs: "text" }, pass),
      take: ({ value }, file) => !value.holds || files.push(file) <= maxFiles,
    },
    context,
  );
  if (files.length > maxFiles) return undefined;
  const project = new Project(list, choice, context);
  const defined = await project.map(namesakes, ({ path, definition: { start, name } }) =>
    project.units.at(withSlashes(path))?.all.find((each) => each.start === start && each.name === name),
  );
  const weights = new Weights((unit: Unit) => standingOf(innerPath(list, unit.path), unit.language, unit.facts));
  for (const { target, unit, start, certainty, use } of await referencesTo(
    project,
    defined.filter((each) => each !== undefined),
  )) {
    if (target && certainty === "resolved" && use !== "signature") weights.add(target, unit, start);
  }
  return defined.map((each) => (each ? weights.of(each) : 0));
}
