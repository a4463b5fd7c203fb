// Which files the imports of a project mean.
import { cellAt } from "../../core/embedded/piece.ts";
import type { Import } from "../../core/facts/record.ts";
import { cyclesIn } from "../../core/resolve/cycles.ts";
import { addTo } from "../../core/resolve/files.ts";
import { importedFiles } from "../../core/resolve/imported-files.ts";
import { isSubmodule } from "../../core/resolve/modules.ts";
import type { Unit } from "../../core/resolve/unit.ts";
import type { Dependency } from "./model.ts";
import type { Project } from "./project.ts";

/** Every import, once for each file that it means, and the groups of files that import each other. */
export async function findDependencies(project: Project): Promise<{ imports: Dependency[]; cycles: string[][] }> {
  const all = (await project.readAll()).flatMap((unit) => unit.facts.imports.map((imported) => ({ unit, imported })));
  const paths = await project.map(all, ({ unit, imported }) =>
    importedFiles(project.resolver, project.units, unit, imported),
  );
  const imports: Dependency[] = [];
  const edges: (Dependency & { resolved: string })[] = [];
  for (const [index, { unit, imported }] of all.entries()) {
    const files = paths[index]?.map((path) => project.fileAt(path, unit)).sort() ?? [];
    if (files.length === 0) imports.push(placeImport(unit, imported));
    for (const resolved of files) {
      const edge = { ...placeImport(unit, imported), resolved };
      imports.push(edge);
      // A module and its own part make no cycle.
      if (!isSubmodule(unit, imported)) edges.push(edge);
    }
  }
  const graph = new Map<string, string[]>();
  for (const { file, resolved } of edges) addTo(graph, file, resolved);
  const cycles = cyclesIn(graph);
  const cycleOf = new Map(cycles.flatMap((cycle) => cycle.map((file) => [file, cycle])));
  for (const edge of edges) {
    if (cycleOf.has(edge.file) && cycleOf.get(edge.file) === cycleOf.get(edge.resolved)) edge.inCycle = true;
  }
  return { imports, cycles };
}

function placeImport(unit: Unit, { module, start, end, position }: Import): Dependency {
  const place = { line: position.row + 1, column: position.column + 1, startIndex: start, endIndex: end };
  return {
    file: unit.file,
    ...place,
    cell: cellAt(unit.facts.cells, start),
    module,
    within: unit.within(start)?.qualifiedName,
  };
}
