// A rename, worked out and checked, for the operation and for editors.
import { basename } from "node:path";
import type { LanguageManifest } from "../../core/language/manifest.ts";
import type { Warning } from "../../core/model.ts";
import { addTo } from "../../core/resolve/files.ts";
import { partsOf } from "../../core/resolve/meaning.ts";
import { type Defined, isMember, type Linked, type Unit } from "../../core/resolve/unit.ts";
import { byFile } from "../../core/resolve/units.ts";
import type { FileEdits } from "../analyses/edits.ts";
import type { Respelled, Spot } from "../analyses/renaming.ts";
import type { Project } from "../graph/project.ts";
import { type Found, referencesTo } from "../graph/references.ts";
import type { RunContext } from "../run/context.ts";
import type { ListedFile } from "../run/list-files.ts";
import { withSlashes } from "../sources/disk-within.ts";
import { changedError } from "../sources/replace-file.ts";
import { refusal } from "./family.ts";
import { requireSameMeaning } from "./verify.ts";

export interface RenamedFile extends FileEdits, Respelled {
  target: ListedFile;
  edits: Respelled["edits"];
  unit: Unit;
}

export interface Renaming {
  name: string;
  to: string;
  definitions: readonly Defined[];
  /** All that may mean the definitions, under any name. */
  references: Found[];
  /** The references that have the old name, and keep it because they may mean something else. */
  left: Found[];
  files: RenamedFile[];
}

/** What no language allows is refused here, and the rest by parsing the result. */
const nameShape = /^[\p{L}\p{Nl}_$#][\p{L}\p{M}\p{N}_$.:-]*[?!']*$/u;

export const withoutSigil = (name: string, { patterns }: LanguageManifest): string =>
  patterns.dollarVariables ? name.replace(/^\$/, "") : name;

export async function requireValidName(
  {
    name,
    to,
    language,
    ...kind
  }: { name: string; to: string; language: LanguageManifest; type: string; isMember: boolean },
  { services, signal }: RunContext,
): Promise<void> {
  if (to === name) throw refusal(`${name} has that name already`);
  if (!nameShape.test(to)) throw refusal(`"${to}" is not a valid name in ${language.name}`);
  const word = { ...kind, language: language.id, name: to };
  if (await services.pool.run("checkReserved", word, { signal, language: language.id }))
    throw refusal(`${to} is not a valid name: ${language.name} reserves it`);
}

/** Throws `InvalidRequest` if the new name is not valid, or would change what any name means. */
export async function planRename(
  project: Project,
  definitions: readonly Defined[],
  request: { to: string; includePossible?: boolean | undefined; timeoutMs?: number | undefined },
): Promise<Renaming> {
  const { services, signal } = project.context;
  const first = definitions[0] as Defined;
  const { unit, type } = first;
  const { language } = unit;
  const bare = (written: string): string => withoutSigil(written, language);
  const [name, to] = [bare(first.name), bare(request.to)];
  await requireValidName({ name, to, language, type, isMember: isMember(first) }, project.context);

  const references = (await referencesTo(project, definitions)).sort(
    (a, b) => byFile(a.unit, b.unit) || a.start - b.start,
  );
  const spelled = withoutAliases(references.filter((each) => each.unit.fold(bare(each.name)) === each.unit.fold(name)));
  const isChanged = ({ certainty }: Found): boolean => certainty === "resolved" || request.includePossible === true;
  const spots = new Map<Unit, Spot[]>();
  for (const each of definitions) addTo(spots, each.unit, { ...each.nameSpan, isLink: false });
  for (const { unit, start, end, use } of spelled.filter(isChanged))
    addTo(spots, unit, { start, end, isLink: use === "import" || use === "export" });

  const listed = new Map(project.list.files.map((file) => [withSlashes(file.path), file]));
  const files = await Promise.all(
    [...spots.keys()].sort(byFile).map(async (each): Promise<RenamedFile> => {
      const target = listed.get(each.path) as ListedFile;
      const own = [...new Map(spots.get(each)?.map((spot) => [spot.end, spot])).values()];
      const options = { spots: own.sort((a, b) => a.start - b.start), name, to };
      const limits = { signal, timeoutMs: request.timeoutMs };
      const { record } = await services.pool.run("analyseFile", { target, analysis: "respell", options }, limits);
      const respelled: Respelled = JSON.parse(record.packed ?? "");
      if (respelled.edits.length === own.length) return { target, unit: each, ...respelled };
      throw definitions.some(({ nameSpan }) => nameSpan.start === nameSpan.end)
        ? refusal(`Cannot rename ${name}: its definition does not spell out that name`)
        : changedError(target.file);
    }),
  );
  const renaming = { name, to, definitions, references, left: spelled.filter((each) => !isChanged(each)), files };
  await requireSameMeaning(project, renaming);
  return renaming;
}

/** After `import { b as a }`, a file's `a` keeps its name even if `b` stands for an `a` elsewhere. */
function withoutAliases(references: Found[]): Found[] {
  const linkOf = ({ unit, binding }: Found): Linked | undefined =>
    binding.to === "link" ? unit.links[binding.index] : undefined;
  const imported = new Set(references.filter(({ use }) => use === "import" || use === "export").map(linkOf));
  return references.filter((each) => {
    const link = each.receiver === undefined ? linkOf(each) : undefined;
    return !link?.source || imported.has(link) || partsOf(link.name || link.source.module).at(-1) === each.name;
  });
}

/** Java needs a class's file to have its name, and many PowerShell modules export the names of their files. */
export function fileNameWarnings({ name, to, definitions }: Renaming): Warning[] {
  const units = new Set(definitions.map(({ unit }) => unit));
  return [...units]
    .filter((unit) => unit.fold(basename(unit.path).replace(/\.\w+$/, "")) === unit.fold(name))
    .map(({ file }) => ({
      code: "FileKeepsName",
      message: `${file} keeps its name; if that must match the definition's, rename it to ${to}${/\.\w+$/.exec(file)?.[0] ?? ""}`,
    }));
}
