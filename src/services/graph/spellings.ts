// The names under which some definitions may appear, and the files that have those names.
import { addTo, remembered, stemOf } from "../../core/resolve/files.ts";
import { partsOf } from "../../core/resolve/meaning.ts";
import { isWholeExport } from "../../core/resolve/modules.ts";
import type { Defined, Linked, Unit } from "../../core/resolve/unit.ts";
import type { Project } from "./project.ts";

export interface Spellings {
  /** For each file, the names to look at, in lower case. */
  inFiles: Map<Unit, Set<string>>;
  /** What a name, in lower case, may mean wherever it stands. */
  anywhere: Map<string, Defined[]>;
}

/** Follows imports under other names, re-exports and aliases, until they give no new name. */
export async function spellingsOf(project: Project, definitions: readonly Defined[]): Promise<Spellings> {
  const { units, resolver } = project;
  const wanted = new Set(definitions);
  const spellings: Spellings = { inFiles: new Map(), anywhere: new Map() };
  const look = (unit: Unit, name: string): unknown =>
    remembered(spellings.inFiles, unit, () => new Set()).add(name.toLowerCase());
  const [names, modules] = [new Set<string>(), new Set<Unit>()];
  const done = new Set<unknown>();
  const fresh = <Item>(items: Iterable<Item>): Item[] => [...items].filter((item) => !done.has(item) && done.add(item));
  for (const each of definitions) {
    if (each.name === "default" || isWholeExport(each)) modules.add(each.unit);
    if (each.name !== "default") names.add(each.name);
    addTo(spellings.anywhere, each.name.toLowerCase(), each);
  }

  for (;;) {
    const [newNames, newModules] = [fresh(names), fresh(modules)];
    if (newNames.length + newModules.length === 0) return spellings;
    const users = await project.map(newNames, (name) => units.that("use", name));
    for (const [index, some] of users.entries()) for (const unit of some) look(unit, newNames[index] as string);
    // A folder's index is imported by many spellings.
    const all = newModules.some(({ path }) => stemOf(path) === "index") ? await project.readAll() : undefined;
    const importers = all ?? (await project.map(newModules, ({ path }) => units.that("import", stemOf(path)))).flat();
    const paths = new Set(newModules.map(({ path }) => path));
    const isOfWhole = ({ name, unit, source }: Linked): boolean =>
      source !== undefined &&
      (name === "" || name === "default") &&
      resolver.loading.locate(unit, source).some((path) => paths.has(path));
    const lastName = ({ name, source }: Linked): string => partsOf(name || source?.module || "").at(-1) ?? "";
    const isOfName = (link: Linked): boolean =>
      spellings.inFiles.get(link.unit)?.has(lastName(link).toLowerCase()) ?? false;
    const wholes = importers.flatMap((unit) => unit.links.filter(isOfWhole));
    for (const { unit } of wholes) look(unit, "default");
    const links = fresh([
      ...wholes,
      ...[...new Set([...users.flat(), ...wholes.map(({ unit }) => unit)])].flatMap((unit) =>
        unit.links.filter(isOfName),
      ),
    ]);

    const targets = await project.map(links, (link) => (link.as === "*" ? [] : resolver.targetsOf(link)));
    for (const [index, link] of links.entries()) {
      const { unit, name, as, exported, source } = link;
      const isAlias = unit.rules.reach === "session" && !source && !exported;
      const known = targets[index] ?? [];
      const meant =
        known.length === 0 && isAlias
          ? (spellings.anywhere.get(name.toLowerCase()) ?? [])
          : known.filter((each) => wanted.has(each));
      if (meant.length === 0) continue;
      if (as === "" || as === "default") {
        modules.add(unit);
        continue;
      }
      look(unit, as);
      // What a file imports under one name, it may export under another.
      const isPassedOn =
        exported || isAlias || unit.rules.offersAll || unit.links.some((other) => other.exported && other.name === as);
      if (isPassedOn) names.add(as);
      if ((exported || isAlias) && !spellings.anywhere.has(as.toLowerCase()))
        spellings.anywhere.set(as.toLowerCase(), meant);
    }
  }
}
