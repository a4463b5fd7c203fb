import { isCallable } from "../facts/names.ts";
import type { Use } from "../facts/references/table.ts";
import { type Defined, isSpace, isType, isVariable } from "./unit.ts";

/** What a name stands for. Where nothing can be said, there is none. */
export type Meaning =
  /** One thing, which may be defined in parts or overloads. If `isOpen`, one of these, and nothing says which. */
  | { is: "defined"; all: readonly Defined[]; isOpen?: boolean }
  /** A file, or a folder of them. */
  | { is: "module"; path: string }
  /** Any of these namespaces, which need not exist. */
  | { is: "spaces"; names: readonly string[]; isImported: boolean }
  /** It comes from a module that was not found. */
  | { is: "outside"; module: string };

/** How a name is used. A `qualifier` stands before another name. */
export type Role = Use | "qualifier";

export const defined = (all: readonly Defined[]): Meaning | undefined =>
  all.length > 0 ? { is: "defined", all } : undefined;

export const definitionsIn = (meaning: Meaning | undefined): readonly Defined[] =>
  meaning?.is === "defined" ? meaning.all : [];

/** Whether a definition is of the kind that a role usually asks for. */
export function suits(role: Role, { type }: Defined): boolean {
  if (role === "call") return isCallable(type) || isType(type);
  if (role === "type" || role === "base") return isType(type) || isSpace(type);
  if (role === "qualifier") return !isCallable(type);
  return role !== "variable" || isVariable(type);
}

/** Of definitions that share a name, those that suit a role, if any do. */
export function preferred(role: Role, all: readonly Defined[]): readonly Defined[] {
  if (all.length < 2) return all;
  // Where a type and a value share a name, a call is of the value.
  const isWanted = (each: Defined): boolean =>
    role === "call" || role === "value" ? !/^(?:interface|type_alias)$/.test(each.type) : true;
  const usable = all.some(isWanted) ? all.filter(isWanted) : all;
  return usable.some((each) => suits(role, each)) ? usable.filter((each) => suits(role, each)) : usable;
}

/** The first thing that `find` gives for any item. */
export function firstOf<Item, Found>(
  items: Iterable<Item>,
  find: (item: Item) => Found | undefined,
): Found | undefined {
  for (const item of items) {
    const found = find(item);
    if (found !== undefined) return found;
  }
  return undefined;
}

/** The names of a path such as `a::B<T>.c`, without type arguments. */
export function partsOf(path: string): string[] {
  return withoutTypeArguments(path)
    .split(/\s*(?:\.|::)\s*/)
    .filter(Boolean);
}

export function withoutTypeArguments(text: string): string {
  let [rest, before] = [text.slice(0, 1000), ""];
  while (rest !== before && rest.includes("<")) [before, rest] = [rest, rest.replace(/(?<=\w)(?:::)?<[^<>]*>/g, "")];
  return rest;
}
