import type { Import } from "../facts/record.ts";
import type { Meaning } from "./meaning.ts";
import { spaceAround } from "./namespaces.ts";
import type { Resolver } from "./resolver.ts";
import { isType, type Unit } from "./unit.ts";
import type { Units } from "./units.ts";

/** The paths of the other files that an import makes its file depend on. */
export function importedFiles(resolver: Resolver, units: Units, unit: Unit, imported: Import): string[] {
  const paths = unit.rules.importsPaths
    ? filesOfPath(resolver, units, unit, imported)
    : filesOfModule(resolver, units, unit, imported);
  return [...new Set(paths)].filter((path) => path !== unit.path && units.files.has(path));
}

/** `from package import a, b` depends on the modules `a` and `b`, and on the package only for its own names. */
function filesOfModule(resolver: Resolver, { files }: Units, unit: Unit, imported: Import): readonly string[] {
  const located = resolver.loading.locate(unit, imported);
  const [module] = located;
  const links = unit.linksFrom(imported);
  if (module === undefined || !unit.rules.submodule || links.length === 0) return located;
  return links.map((link) => {
    const inner = /^\w+$/.test(link.name) ? unit.rules.submodule?.(module, link.name, files) : undefined;
    return inner !== undefined && resolver.follow(link)?.is !== "defined" ? inner : module;
  });
}

/** A path of names leads to the files that define them. A namespace is in many, of which those count that are used. */
function filesOfPath(resolver: Resolver, units: Units, unit: Unit, imported: Import): string[] {
  const filesOf = (meaning: Meaning | undefined, isOpened: boolean): string[] => {
    if (meaning?.is === "module") return [meaning.path];
    if (meaning?.is === "defined") return meaning.all.map((each) => each.unit.path);
    if (meaning?.is !== "spaces" || !isOpened) return [];
    return unit.facts.references.names
      .flatMap((name) => units.named(name, unit.language.family))
      .filter((each) => isType(each.type) && meaning.names.includes(spaceAround(each)))
      .map((each) => each.unit.path);
  };
  return unit.linksFrom(imported).flatMap((link) => filesOf(resolver.follow(link), link.as === "*"));
}
