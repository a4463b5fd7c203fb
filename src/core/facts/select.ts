import type { LanguageManifest } from "../language/manifest.ts";
import type { Segment } from "../model.ts";
import { isCallable, isClassLike } from "./names.ts";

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

export function select(segments: Segment[], selection: Selection, language: LanguageManifest): Segment[] {
  const { types, exceptTypes, functionNames, classNames, bases, topLevel, qualify } = selection;
  const fold = (name: string): string => (language.ignoreCase ? name.toLowerCase() : name);
  const among = (names: string[], name: string | undefined): boolean =>
    name !== undefined && names.some((wanted) => fold(wanted) === fold(name));
  const hasType = (wanted: string[], segment: Segment): boolean =>
    wanted.includes(segment.type) || (segment.exported === true && wanted.includes("export"));
  const isFunction = (names: string[], { type, name, parent }: Segment): boolean =>
    isCallable(type) && (among(names, name) || among(names, `${parent}.${name}`));
  const wantsMembers = types !== undefined || functionNames !== undefined;
  const isOfClass = (names: string[], { type, name, parent }: Segment): boolean =>
    (isClassLike(type) && among(names, name)) || (wantsMembers && among(names, parent));
  const chosen = segments.filter(
    (segment) =>
      (!types || hasType(types, segment)) &&
      !exceptTypes?.includes(segment.type) &&
      (!topLevel || segment.parent === undefined) &&
      (!functionNames || isFunction(functionNames, segment)) &&
      (!classNames || isOfClass(classNames, segment)) &&
      (!bases || among(bases, segment.extends)),
  );
  if (!qualify) return chosen;
  return chosen.map((segment) =>
    segment.parent !== undefined && (segment.type === "method" || segment.type === "constructor")
      ? { ...segment, name: `${segment.parent}.${segment.name}` }
      : segment,
  );
}
