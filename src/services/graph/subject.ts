// Which definitions a request is about.
import { LoraxError } from "../../core/errors.ts";
import { remembered } from "../../core/resolve/files.ts";
import { fits } from "../../core/resolve/guess.ts";
import { fullName } from "../../core/resolve/namespaces.ts";
import type { Defined, Unit } from "../../core/resolve/unit.ts";
import { isFolder, realPath } from "../../host/files.ts";
import { withSlashes } from "../sources/disk-within.ts";
import type { Project } from "./project.ts";

/** What is looked for. Without definitions, it is a name from outside the project. */
export interface Subject {
  name: string;
  /** What stood before the name, as `os.path` before `join`. */
  qualifier?: string | undefined;
  definitions: readonly Defined[];
}

export interface SubjectRequest {
  name?: string | undefined;
  file?: string | undefined;
  line?: number | undefined;
  column?: number | undefined;
}

/** The subject that a client's `subjectFields` name. Throws if they name none. */
export async function subjectOf(project: Project, { name, file, line, column }: SubjectRequest): Promise<Subject> {
  if (name !== undefined && file === undefined) return subjectNamed(project, name);
  if (file === undefined || (line === undefined && name === undefined)) {
    throw new LoraxError("InvalidRequest", "Missing required parameter: name, or else file and line");
  }
  const path = realPath(project.context.roots?.locate(file) ?? file);
  if (isFolder(path, file)) throw new LoraxError("NotAFile", `Not a file: ${file} is a folder`);
  if (name !== undefined) {
    const named = await subjectNamed(project, name);
    const definitions = named.definitions.filter(
      ({ unit, startLine, endLine }) =>
        unit.path === withSlashes(path) && (!line || (startLine <= line && line <= endLine)),
    );
    const wholes = await project.map(definitions, (each) => project.resolver.wholeOf(each));
    if (definitions.length > 0) return { ...named, definitions: [...new Set(wholes.flat())] };
    if (!line) throw new LoraxError("InvalidRequest", `${file} does not define ${name}`);
  }
  const subject = await subjectAt(project, path, line as number, column);
  if (subject) return subject;
  throw new LoraxError("InvalidRequest", `No name to follow at ${[file, line, column ?? []].flat().join(":")}`, {
    hint: "Lines and columns count from 1. Parameters and local variables are not followed.",
  });
}

/** The definitions of a name, which may follow those of its classes, its namespace or its module. */
export async function subjectNamed(project: Project, written: string): Promise<Subject> {
  const { units, resolver } = project;
  const parts = written
    .replace(/^\$(?=[\w-]+$)|\(\)$/g, "")
    .split(/\.|::|\\/)
    .filter(Boolean);
  const [name, qualifier] = [parts.at(-1) ?? written, parts.slice(0, -1).join(".")];
  const isQualified = (each: Defined): boolean => {
    const { unit, qualifiedName } = each;
    const path = unit.path.replace(/(?:\/(?:__init__|index|mod))?\.\w+$/, "").replaceAll("/", ".");
    const owners = unit.rules.ownersOf
      ? resolver.loading.ownersOf(unit).map((owner) => owner.path.replace(/\.\w+$/, ""))
      : [];
    const spellings = [fullName(each), ...[path, ...owners].map((module) => `${module}.${qualifiedName}`)];
    return spellings.some((full) =>
      unit.fold(`.${full.replaceAll("/", ".")}`).endsWith(unit.fold(`.${parts.join(".")}`)),
    );
  };
  // Its uses are wanted next, and a search for those finds its definitions too.
  await project.get(() => units.that("use", name));
  return project.get(() => {
    const named = units.named(name).filter((each) => !qualifier || isQualified(each));
    if (named.length > 0) return { name, definitions: named };
    // A name may itself have a dot or a `$`, or be an alias.
    const whole = units.named(written);
    if (whole.length > 0) return { name: written, definitions: whole };
    const links = units
      .that("define", name)
      .flatMap((unit) => (unit.rules.reach === "session" ? unit.linksAs(name) : []));
    const definitions = [...new Set(links.flatMap((link) => resolver.targetsOf(link)))];
    return {
      name: written.startsWith("$") && !qualifier ? written : name,
      qualifier: qualifier || undefined,
      definitions,
    };
  });
}

/** What the name at a place means. `isSure` unless only names match. Lines and columns count from 1. */
export function subjectAt(
  project: Project,
  path: string,
  line: number,
  column?: number,
): Promise<(Subject & { isSure: boolean }) | undefined> {
  const { units, resolver } = project;
  const references = new Map<Unit, ReturnType<Unit["references"]>>();
  return project.get(() => {
    const unit = units.at(withSlashes(path));
    if (!unit) return undefined;
    const covers = (first: number, length: number): boolean =>
      column === undefined || (first <= column && column <= first + length);
    const own = [...unit.byName.values()]
      .flat()
      .find(
        ({ namePosition: at, nameSpan }) => at.row + 1 === line && covers(at.column + 1, nameSpan.end - nameSpan.start),
      );
    if (own) return { name: own.name, definitions: resolver.wholeOf(own), isSure: true };
    const here = remembered(references, unit, () => unit.references()).filter(
      (each) => each.line === line && covers(each.column, each.name.length),
    );
    const reference = (column === undefined && here.find(({ use }) => use === "call")) || here.at(-1);
    if (!reference || (reference.binding.to === "local" && reference.receiver === undefined)) return undefined;
    const { name, receiver } = reference;
    const { targets = [], guess, certainty } = resolver.resolve(unit, reference) ?? {};
    const guessed = guess ? units.named(name, guess.family).filter((each) => fits(guess, each)) : [];
    const definitions = [...new Set([...targets, ...guessed].flatMap((each) => resolver.wholeOf(each)))];
    return { name, qualifier: receiver, definitions, isSure: certainty === "resolved" };
  });
}
