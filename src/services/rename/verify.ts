// A rename is right if the edited project resolves as the old one did. So it is made in memory, and resolved again.
import { dirname } from "node:path";
import { unbound } from "../../core/facts/references/table.ts";
import { definitionsIn } from "../../core/resolve/meaning.ts";
import { type Defined, isMember, isType, isVariable, type Unit } from "../../core/resolve/unit.ts";
import { lastAtMost } from "../../core/text/last-at-most.ts";
import type { Respelled } from "../analyses/renaming.ts";
import { Project } from "../graph/project.ts";
import { type Found, referencesTo } from "../graph/references.ts";
import { GapLog } from "../run/gap-log.ts";
import { familyOf, refusal, whereIs } from "./family.ts";
import type { Renaming } from "./plan.ts";

const whereUsed = ({ unit, line, column }: Found): string => `${unit.file}:${line}:${column}`;

export async function requireSameMeaning(before: Project, renaming: Omit<Renaming, "left">): Promise<void> {
  const { name, to, definitions, references, files } = renaming;
  const { language } = (definitions[0] as Defined).unit;
  const taken = (where: string): Error => refusal(`${to} is taken: see ${where}`);
  const invalid = (): Error => refusal(`"${to}" is not a valid name for ${name} in ${language.name}`);
  const clash = await clashOf(before, renaming);
  if (clash) throw taken(clash);

  const edited = new Map(files.map(({ target, edited }) => [target, edited]));
  const listed = before.list.files.map((file) => (edited.has(file) ? { ...file, source: edited.get(file) } : file));
  const after = new Project({ ...before.list, files: listed, gaps: new GapLog() }, {}, before.context);
  const units = await after.get(() => after.units.allAt(files.map(({ unit }) => unit.path)));
  const faultsOf = ({ facts }: Unit): number => facts.warnings.flatMap(({ ranges = [] }) => ranges).length;
  if (units.length < files.length || files.some(({ unit }, index) => faultsOf(units[index] as Unit) > faultsOf(unit)))
    throw invalid();
  const movers = new Map(files.map((file) => [file.unit.path, moverOf(file)]));
  const moved = (unit: Unit, end: number): number => movers.get(unit.path)?.(end) ?? end;
  const renamed = definitions.map(({ unit, nameSpan, name: old, type }) => {
    const end = moved(unit, nameSpan.end);
    const found = after.units.at(unit.path)?.all.find((each) => each.nameSpan.end === end && each.name.endsWith(to));
    const isSameKind = found && (found.type === type || (isVariable(type) && isVariable(found.type)));
    if (!isSameKind || found.name.length - to.length !== old.length - name.length) throw invalid();
    return found;
  });
  const stranger = (await familyOf(after, renamed[0] as Defined)).find((each) => !renamed.includes(each));
  if (stranger) throw taken(whereIs(stranger));

  const now = new Map((await referencesTo(after, renamed)).map((each) => [`${each.end} ${each.unit.path}`, each]));
  const keyOf = ({ unit, end }: Found): string => `${moved(unit, end)} ${unit.path}`;
  const isPrivate = renamed.some((each, index) => !each.exported && definitions[index]?.exported);
  const isOutside = ({ unit }: Found): boolean =>
    !renamed.some((each) => dirname(each.unit.path) === dirname(unit.path));
  for (const each of references.filter(({ certainty }) => certainty === "resolved")) {
    if (now.get(keyOf(each))?.certainty !== "resolved" || (isPrivate && isOutside(each)))
      throw refusal(`At ${whereUsed(each)}, ${to} would not mean what ${name} does now`, "Choose another name.");
  }
  for (const each of references) now.delete(keyOf(each));
  const captured = [...now.values()].find(({ certainty }) => certainty === "resolved");
  if (captured) throw refusal(`${to} is taken: it means something else at ${whereUsed(captured)}`);
}

/** Where the end of a name is after a file's edits. */
export function moverOf({ edits }: Respelled): (end: number) => number {
  const starts = edits.map(({ start }) => start);
  let growth = 0;
  const growths = edits.map(({ start, end, text }) => (growth += text.length - (end - start)));
  return (end) => {
    const index = lastAtMost(starts, end - 1);
    const edit = edits[index];
    // An edit may reach past the name that it starts with.
    const isInside = edit !== undefined && end < edit.end;
    return isInside ? edit.start + (growths[index - 1] ?? 0) + edit.text.search(/\s|$/) : end + (growths[index] ?? 0);
  };
}

/** The place of something that has the new name in a scope that would get it, even if nothing uses either. */
async function clashOf(project: Project, renaming: Omit<Renaming, "left">): Promise<string | undefined> {
  const { name, to, definitions, references } = renaming;
  const isOther = (each: Defined): boolean => !definitions.includes(each);
  const imports = references.flatMap(({ unit, binding, use, certainty }) => {
    const link = use === "import" && certainty === "resolved" && binding.to === "link" && unit.links[binding.index];
    return link && link.as === name ? [link] : [];
  });
  for (const { unit, outer } of [...definitions.filter((each) => !isMember(each)), ...imports]) {
    if (unit.rules.reach === "session" || unit.fold(to) === unit.fold(name)) continue;
    const other = unit.directlyIn(outer, to).find((each) => !isMember(each));
    const source = unit.linksAs(to).find((link) => link.outer === outer && link.source)?.source;
    if (other) return whereIs(other);
    if (source) return `${unit.file}:${source.position.row + 1}`;
  }
  const inSessions = definitions.filter((each) => each.unit.rules.reach === "session" && !isMember(each));
  const seen = await project.map(inSessions, ({ unit, type, start }) => {
    const use = isType(type) ? "type" : isVariable(type) ? "variable" : "call";
    const reference = { name: to, use, start, end: start, receiver: undefined, binding: unbound } as const;
    return definitionsIn(project.resolver.meaningOf(unit, reference));
  });
  const other = seen.flat().find(isOther);
  return other && whereIs(other);
}
