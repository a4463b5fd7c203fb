// The names that a definition takes from those around it.
import type { Definition } from "./record.ts";

const maxNameLength = 1000;

/** A longer one loses its start, or deep nesting would take quadratic room. */
const maxQualifiedLength = 4000;

/** The types that `context.detail` adds to an outline. */
export const extraTypes = ["field", "enum_member", "test"];

export const isCallable = (type: string): boolean => /function|method|constructor|subroutine/.test(type);

export const isClassLike = (type: string): boolean =>
  /^(?:class|struct|record|interface|trait|impl|enum|union|object|protocol|derived_type)$/.test(type);

/** Whether a definition of this type can be the `within` of a place: it is a function with a body, or a class. */
export function isScope(type: string): boolean {
  return isClassLike(type) || (isCallable(type) && type !== "function_prototype");
}

/** A CSS selector or a template's arguments may run over several lines. */
export function oneLine(name: string): string {
  const kept = name.slice(0, maxNameLength);
  return /[\r\n]/.test(kept) ? kept.replace(/\s+/g, " ").trim() : kept;
}

/**
 * A definition's name after that of the one around it, and that of its owner.
 *
 * ```ts
 * qualify("geo", { type: "method", name: "area", owner: "shapes::Circle" }); // "geo.shapes.Circle.area"
 * ```
 */
export function qualify(outer: string | undefined, own: Pick<Definition, "type" | "name" | "owner">): string {
  const dotted = (name: string): string => (name.includes("::") ? name.replaceAll("::", ".").replace(/^\./, "") : name);
  const name = own.type === "namespace" || own.type === "module" || isClassLike(own.type) ? dotted(own.name) : own.name;
  const owner = own.owner && dotted(own.owner);
  const isRepeated = owner && outer && `.${outer}`.endsWith(`.${owner}`);
  const inner = owner && !isRepeated ? `${owner}.${name}` : name;
  return outer === undefined ? inner : `${outer}.${inner}`.slice(-maxQualifiedLength);
}

/** The qualified name of each of a file's definitions. */
export function qualifiedNames(definitions: readonly Definition[]): string[] {
  const names: string[] = [];
  for (const definition of definitions) {
    names.push(qualify(definition.parent === undefined ? undefined : names[definition.parent], definition));
  }
  return names;
}

/** The owner that a definition names, or else the name of the one around it. */
export function parentName({ owner, parent }: Definition, definitions: readonly Definition[]): string | undefined {
  return owner ?? (parent === undefined ? undefined : definitions[parent]?.name);
}
