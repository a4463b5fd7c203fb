// What a reference may mean when scopes and imports do not decide it.
import { isCallable } from "../facts/names.ts";
import type { Reference, Use } from "../facts/references/table.ts";
import type { Meaning } from "./meaning.ts";
import type { Resolution } from "./resolver.ts";
import { isOfRole } from "./sessions.ts";
import { type Defined, isMember, isType, isVariable, type Unit } from "./unit.ts";

/** The definitions of a name that a reference could mean. */
export interface Guess {
  family: string;
  use: Use;
  members: boolean;
  others: boolean;
  /** It comes from a module that was not found, so only a file or folder with this name may hold it. */
  stem?: string | undefined;
}

/** `path` holds the names of the receiver, if that is only names. */
export function guessAt(
  unit: Unit,
  { name, receiver, use, binding }: Reference,
  meaning: Meaning | undefined,
  path: readonly string[] | undefined,
): Resolution | undefined {
  const { rules, language } = unit;
  const possible = (members: boolean, others: boolean, stem?: string): Resolution => {
    const guess = { family: language.family, use, members, others, stem };
    // What no other file can see may still be meant in its own.
    const own = (unit.byName.get(unit.fold(name)) ?? []).filter(
      (each) => receiver === undefined && (!isMember(each) || rules.namesOwnMembers),
    );
    return {
      certainty: "possible",
      targets: others && stem === undefined ? own.filter((each) => isOfUse(use, each)) : [],
      guess,
    };
  };
  if (meaning?.is === "module") return undefined;
  if (meaning?.is === "outside" || (meaning?.is === "spaces" && meaning.isImported)) {
    // In `module.thing.f()`, the thing may be of any class.
    if ((path?.length ?? 0) > 1 && rules.reach !== "session") return possible(true, false);
    if (meaning.is === "spaces") return undefined;
    return possible(
      receiver !== undefined,
      true,
      meaning.module.split(/[./\\:]+/).findLast((part) => !/^(?:[cm]?[jt]sx?|index|)$/.test(part)) ?? "",
    );
  }
  if (rules.reach === undefined) return possible(true, true);
  if (receiver === undefined) return possible(rules.implicitSelf === true || rules.importsPaths === true, true);
  if (rules.reach === "session") return possible(use !== "variable", use === "variable");
  const isObject = rules.base?.test(receiver) || (path?.length === 1 && rules.self?.test(path[0] as string));
  return possible(
    true,
    !isObject && (rules.modulesAreValues === true || (path !== undefined && binding.to !== "local")),
  );
}

function isOfUse(use: Use, each: Defined): boolean {
  if (each.unit.rules.reach !== "session") return use !== "variable" || isVariable(each.type);
  return isMember(each) ? use !== "call" || isCallable(each.type) : isOfRole(use, each);
}

/** Whether a definition, which has the reference's name, is one that the reference could mean. */
export function fits({ family, use, members, others, stem }: Guess, each: Defined): boolean {
  const { unit, outer, type } = each;
  const { rules } = unit;
  if (unit.language.family !== family || !isOfUse(use, each)) return false;
  if (stem !== undefined && !unit.path.split(/[/.]/).includes(stem)) return false;
  // A constructor has the name of its class, which is what is meant.
  if (isMember(each)) return type !== "constructor" && (members || (others && isType(type)));
  if (rules.reach === undefined || rules.reach === "session") return others;
  const isHidden =
    isCallable(outer?.type ?? "") || (rules.isFileLocal?.(each) && !/\.(?:h\w*|inc|inl)$/.test(unit.path));
  return others && !isHidden && (rules.sameName !== "apart" || isInView(each));
}

/** In JavaScript, only a script's names are global. */
function isInView({ unit, exported, name }: Defined): boolean {
  const isModule = unit.links.length > 0 || unit.all.some((each) => each.exported);
  return !isModule || exported === true || unit.links.some((link) => link.exported && link.name === name);
}
