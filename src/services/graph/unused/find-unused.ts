import { isCallable, isClassLike } from "../../../core/facts/names.ts";
import { isTestPath } from "../../../core/facts/standing.ts";
import { addTo } from "../../../core/resolve/files.ts";
import { type Defined, isConstructor, isType, type Unit } from "../../../core/resolve/unit.ts";
import type { FileChoice } from "../../run/list-files.ts";
import { withSlashes } from "../../sources/disk-within.ts";
import { type Kept, keptReasons } from "../model.ts";
import type { Project } from "../project.ts";
import { Keeper, type Reason } from "./keep.ts";
import { namedInOtherFiles } from "./other-files.ts";
import { findUses } from "./uses.ts";

/** A variable is left out, since making its value may do something. A constructor goes with its class. */
const isCandidate = (each: Defined): boolean =>
  (isCallable(each.type) || isType(each.type)) &&
  (each.unit.rules.judged?.test(each.type) ?? true) &&
  !isConstructor(each);

/** A class is needed for a member that is kept for one of these. */
const keepsClass: readonly Reason[] = ["test", "entry point"];
const keepsMembers: readonly Reason[] = keptReasons.filter(
  (reason) => reason !== "exported" && !keepsClass.includes(reason),
);

/** The definitions that can be deleted, by file and place, and how many others were kept for each reason. */
export async function findUnused(
  project: Project,
  request: FileChoice & { includeExported?: boolean | undefined },
): Promise<{ unused: Defined[]; kept: Kept[] }> {
  const { resolver } = project;
  const units = await project.readAll();
  const candidates = units.flatMap(({ byName }) =>
    [...byName.values()]
      .flat()
      .filter(isCandidate)
      .sort((a, b) => a.start - b.start),
  );
  const uses = await findUses(project, units, candidates);
  const known = { uses, tests: testsAmong(units, project), subclasses: await subclassesOf(project, units) };
  const keeper = new Keeper(project, units, known, request.includeExported ?? false);

  const idle = candidates.filter((each) => !uses.used.has(each));
  // A prototype, an overload or a part of a class stands for the whole.
  const wholes = await project.map(idle, (each) => resolver.wholeOf(each));
  const lonely = new Map(idle.map((each, index) => [each, wholes[index] ?? []]));
  for (const [each, whole] of lonely) if (whole.some((part) => uses.used.has(part))) lonely.delete(each);
  const found = await project.map([...lonely], ([each, whole]) => {
    const parts = [each, ...whole.filter((part) => part !== each && !isConstructor(part))];
    return [each, parts.map((part) => keeper.reasonFor(part)).find(Boolean)] as const;
  });
  const reasons = new Map(found);
  for (const [each, reason] of found) {
    if (!reason || !keepsClass.includes(reason)) continue;
    for (let { outer } = each; outer && reasons.has(outer); outer = outer.outer) {
      reasons.set(outer, reasons.get(outer) ?? reason);
    }
  }
  const left = (): Defined[] => [...reasons].flatMap(([each, reason]) => (reason ? [] : each));
  for (const each of await namedInOtherFiles(project, request, left()))
    reasons.set(each, "named in a file not analysed");

  // What finds a class in these ways is not seen here, and neither is what it calls.
  for (const each of left()) {
    const reason = each.outer && isClassLike(each.outer.type) ? reasons.get(each.outer) : undefined;
    if (reason && keepsMembers.includes(reason) && keeper.isPublic(each)) reasons.set(each, reason);
  }

  const unused = new Set(left());
  const isOutermost = ({ outer }: Defined): boolean => !outer || (!unused.has(outer) && isOutermost(outer));
  const counts = new Map<Reason | undefined, Defined[]>();
  for (const [each, reason] of reasons) if (isOutermost(each)) addTo(counts, reason, each);
  return {
    unused: counts.get(undefined) ?? [],
    kept: keptReasons.flatMap((reason) =>
      counts.has(reason) ? { reason, count: counts.get(reason)?.length ?? 0 } : [],
    ),
  };
}

/** Only the path below the folder that was asked for counts. */
function testsAmong(units: readonly Unit[], { list }: Project): Set<Unit> {
  const folders = list.folders.map((folder) => `${withSlashes(folder)}/`);
  const below = (path: string): string =>
    path.slice(folders.find((folder) => path.startsWith(folder))?.length ?? path.lastIndexOf("/") + 1);
  return new Set(units.filter(({ path }) => isTestPath(below(path))));
}

/** For each class, all that descend from it. */
async function subclassesOf(project: Project, units: readonly Unit[]): Promise<Map<Defined, Defined[]>> {
  const classes = units.flatMap(({ all }) => all.filter(({ type }) => isClassLike(type) && type !== "impl"));
  const ancestors = await project.map(classes, (type) => project.resolver.ancestorsOf([type]));
  const subclasses = new Map<Defined, Defined[]>();
  for (const [index, type] of classes.entries())
    for (const base of ancestors[index] ?? []) addTo(subclasses, base, type);
  return subclasses;
}
