import type { LanguageFacts } from "../language.ts";
import type { Entry } from "./outline.ts";

/** Which segments a client wants. Each field that is present narrows the choice. */
export interface Selection {
  types?: string[];
  exceptTypes?: string[];
  functionNames?: string[];
  /** These classes. Together with `types` or `functionNames`, also their members. */
  classNames?: string[];
  bases?: string[];
  topLevel?: boolean;
  /** Name methods `Class.method`. */
  qualify?: boolean;
}

const callable = /function|method|constructor|subroutine/;
const classLike = /^(?:class|struct|record|interface|trait|impl|enum|union|object|protocol|derived_type)$/;

export function select(entries: Entry[], selection: Selection, language: LanguageFacts): Entry[] {
  const { types, exceptTypes, functionNames, classNames, bases, topLevel, qualify } = selection;
  const fold = (name: string): string => (language.ignoreCase ? name.toLowerCase() : name);
  const among = (names: string[], name: string | undefined): boolean =>
    name !== undefined && names.some((wanted) => fold(wanted) === fold(name));
  const hasType = (wanted: string[], entry: Entry): boolean =>
    wanted.includes(entry.type) || (entry.exported && wanted.includes("export"));
  const isFunction = (names: string[], { type, name, parent }: Entry): boolean =>
    callable.test(type) && (among(names, name) || among(names, `${parent}.${name}`));
  const wantsMembers = types !== undefined || functionNames !== undefined;
  const isOfClass = (names: string[], { type, name, parent }: Entry): boolean =>
    (classLike.test(type) && among(names, name)) || (wantsMembers && among(names, parent));
  const chosen = entries.filter(
    (entry) =>
      (!types || hasType(types, entry)) &&
      !exceptTypes?.includes(entry.type) &&
      (!topLevel || entry.parent === undefined) &&
      (!functionNames || isFunction(functionNames, entry)) &&
      (!classNames || isOfClass(classNames, entry)) &&
      (!bases || among(bases, entry.extends)),
  );
  if (!qualify) return chosen;
  return chosen.map((entry) =>
    entry.parent !== undefined && (entry.type === "method" || entry.type === "constructor")
      ? { ...entry, name: `${entry.parent}.${entry.name}` }
      : entry,
  );
}
