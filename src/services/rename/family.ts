// Which definitions must change their name together.
import { LoraxError } from "../../core/errors.ts";
import { addTo } from "../../core/resolve/files.ts";
import { type Defined, isConstructor, isMember } from "../../core/resolve/unit.ts";
import type { Project } from "../graph/project.ts";
import type { Subject } from "../graph/subject.ts";

export const refusal = (message: string, hint?: string): LoraxError =>
  new LoraxError("InvalidRequest", message, { hint });

export const whereIs = ({ unit, namePosition }: Defined): string =>
  `${unit.file}:${namePosition.row + 1}:${namePosition.column + 1}`;

/** A definition with its other parts, and with the members that it overrides or that override it. */
export async function familyOf(project: Project, one: Defined): Promise<Defined[]> {
  const { resolver, units } = project;
  const isOverridable = (each: Defined): boolean => isMember(each) && !isConstructor(each);
  const members = isOverridable(one)
    ? (await project.get(() => units.named(one.name, one.unit.language.family))).filter(isOverridable)
    : [];
  const ties = new Map<Defined, Defined[]>();
  for (const [index, bases] of (await project.map(members, (each) => resolver.overridden(each))).entries()) {
    const member = members[index] as Defined;
    for (const base of bases) {
      addTo(ties, base, member);
      addTo(ties, member, base);
    }
  }
  const family = new Set([one]);
  for (const each of family) {
    const parts = await project.get(() => resolver.wholeOf(each));
    const destructors = each.unit.directlyIn(each, `~${each.name}`);
    for (const other of [...parts, ...destructors, ...(ties.get(each) ?? [])]) family.add(other);
  }
  return [...family];
}

/** After `let f`, the definition `f = () => {}` has no name of its own. */
function assignedTo({ resolver }: Project, one: Defined): readonly Defined[] {
  const { unit, name, nameSpan } = one;
  const write = unit
    .references((each) => each === name)
    .find(({ start, use }) => start === nameSpan.start && use === "value");
  if (write?.binding.to === "local") throw refusal(`Cannot rename ${name}: it is a local variable, at ${whereIs(one)}`);
  return write?.binding.to === "definition" ? (resolver.resolve(unit, write)?.targets ?? [one]) : [one];
}

/** The one thing that a subject is. Throws if it is none, several, or one outside the project. */
export async function definitionsToRename(
  project: Project,
  subject: Subject & { isSure?: boolean },
): Promise<Defined[]> {
  const { name, isSure = true } = subject;
  const definitions = await project.get(() => subject.definitions.flatMap((each) => assignedTo(project, each)));
  const [first] = definitions;
  if (!first) throw refusal(`Cannot rename ${name}: no file here defines it`, "Give the folder that holds it too.");
  const family = await familyOf(project, first);
  if (!isSure || definitions.some((each) => !family.includes(each))) {
    const places = definitions.slice(0, 10).map((each) => `${each.qualifiedName} at ${whereIs(each)}`);
    const message = `Cannot tell which ${name} is meant: ${places.join(", ")}${definitions.length > 10 ? ", ..." : ""}`;
    throw refusal(message, `Give the place of its definition, such as ${whereIs(first)}, or a qualified name.`);
  }
  const { unit } = first;
  if (unit.fold(name).replace(/^\$/, "") !== unit.fold(first.name).replace(/^\$/, ""))
    throw refusal(`${name} is another name for ${first.name}`, `Rename that, at ${whereIs(first)}.`);
  const outside = family.find((each) => !project.units.listed.includes(each.unit));
  if (outside) {
    const message = `Cannot rename ${name}: it is defined at ${whereIs(outside)}, which is not among the files given`;
    throw refusal(message);
  }
  return family;
}
