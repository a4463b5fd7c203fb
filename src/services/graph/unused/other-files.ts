// The files whose references are not known, and which may use a definition all the same.
import { sep } from "node:path";
import { addTo, foldersAbove } from "../../../core/resolve/files.ts";
import type { Defined, Unit } from "../../../core/resolve/unit.ts";
import { eachFile } from "../../run/each-file.ts";
import { GapLog } from "../../run/gap-log.ts";
import type { FileChoice, ListedFile } from "../../run/list-files.ts";
import { withSlashes } from "../../sources/disk-within.ts";
import { walk } from "../../sources/walk.ts";
import type { Project } from "../project.ts";
import { namesOf } from "./uses.ts";

/**
 * Those of some definitions whose name is a word in a file that was not analysed: data, a template, a manual, a file
 * with a syntax error, or the rest of a project of which only a part was asked for.
 */
export async function namedInOtherFiles(
  project: Project,
  choice: FileChoice,
  definitions: readonly Defined[],
): Promise<Set<Defined>> {
  if (definitions.length === 0) return new Set();
  const { context, list } = project;
  const plain = (name: string): string => name.replace(/^[#$]|[?!]$/g, "");
  const options = { names: [...new Set(definitions.flatMap(namesOf).map((name) => plain(name).toLowerCase()))] };
  const unparsed = new Set(list.gaps.unparsed);
  const whole = project.units.listed.filter(({ file, rules }) => !unparsed.has(file) && !rules.isTemplate);
  const analysed = new Map(whole.map((unit) => [unit.path, unit]));
  const all = await filesAround(project, choice, new Set(definitions.map(({ unit }) => unit)));
  // A Makefile and the like hold commands as plain text.
  const files = all.filter(({ path }) => !analysed.get(withSlashes(path))?.rules.reach);
  /** By the word in lower case. A file says nothing new about the language as which it was analysed. */
  const found = new Map<string, { word: string; family: string | undefined }[]>();
  await eachFile(
    // Any language will do, since only the text is read. What is no text fails, and names nothing.
    { ...list, files: files.map((file) => ({ ...file, language: "markdown" })), only: undefined, gaps: new GapLog() },
    {
      start: (pass) => context.services.store.reader({ analysis: "wordsAmong", options, needs: "text" }, pass),
      take({ value }, { path }) {
        const family = analysed.get(withSlashes(path))?.language.family;
        for (const word of value.words) addTo(found, word.toLowerCase(), { word, family });
      },
    },
    context,
  );
  const isNamed = ({ unit }: Defined, name: string): boolean =>
    (found.get(name.toLowerCase()) ?? []).some(
      ({ word, family }) => unit.fold(word) === unit.fold(name) && family !== unit.language.family,
    );
  return new Set(definitions.filter((each) => namesOf(each).some((name) => isNamed(each, plain(name)))));
}

async function filesAround(project: Project, choice: FileChoice, definers: Set<Unit>): Promise<ListedFile[]> {
  const { list, context } = project;
  const homes = [...definers].flatMap((unit) => projectOf(unit, project) ?? []);
  const folders = new Set([...list.folders.map(withSlashes), ...homes]);
  const { exclude, noIgnore, encoding } = choice;
  const all = new Map<string, ListedFile>();
  for (const folder of folders) {
    if (foldersAbove(folder).some((above) => folders.has(above))) continue;
    const path = folder.replaceAll("/", sep);
    const { files } = await walk({ file: path, path }, { exclude, noIgnore }, context.signal);
    for (const file of files) all.set(withSlashes(file.path), { ...file, encoding });
  }
  for (const file of list.files) all.set(withSlashes(file.path), file);
  return [...all.values()];
}

/** The nearest folder above a file that has a project's file. Without one, a file that was named has its own folder. */
function projectOf({ path, rules }: Unit, { units: { files }, list }: Project): string | undefined {
  const has = (folder: string, pattern: RegExp | undefined): boolean =>
    pattern !== undefined &&
    files.once(`has ${pattern} ${folder}`, () => files.inFolder(folder).some((file) => pattern.test(file)));
  const above = foldersAbove(path).filter((folder) => folder !== "");
  const marked = above.find((folder) => has(folder, rules.projectFile));
  const outside = above.findIndex((folder) => !has(folder, rules.packageFile));
  const isListed = list.folders.some((folder) => path.startsWith(`${withSlashes(folder)}/`));
  const own = !isListed && files.inFolder(above[0] ?? "").length > 0 ? above[0] : undefined;
  return marked ?? above[outside - 1] ?? own;
}
