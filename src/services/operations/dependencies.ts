import * as v from "valibot";
import { Dependency } from "../graph/model.ts";
import { optional } from "../protocol/fields.ts";
import { defineListing } from "./listing.ts";
import { diagramFormats, type Edge } from "./text/diagrams.ts";
import { place } from "./text/paint.ts";

function edgesOf({ file, resolved, inCycle }: Dependency): Edge[] {
  const node = (path: string): Edge["from"] => ({ key: path, label: path });
  return resolved === undefined ? [] : [{ from: node(file), to: node(resolved), style: inCycle && "bold" }];
}

export const dependencies = defineListing({
  summary: "List imports with the files that they mean, and the cycles among those.",
  fields: { onlyCycles: optional(v.boolean(), "Keep only the imports that are part of a cycle.") },
  list: "imports",
  item: Dependency,
  more: { cycles: v.array(v.array(v.string())) },

  async find(request, context, add) {
    const { Project, findDependencies } = await import("../graph/index.ts");
    const project = await Project.open(request, context);
    const { imports, cycles } = await findDependencies(project);
    await add(request.onlyCycles ? imports.filter(({ inCycle }) => inCycle) : imports);
    return { cycles, ...project.gaps() };
  },

  line({ module, resolved, ...where }, paint) {
    const target = resolved === undefined ? "" : ` -> ${paint("magenta", resolved)}`;
    return `${place(where, paint)} ${paint("bold", module)}${target}`;
  },

  printed: ({ cycles = [] }, lines, paint) => [
    ...lines,
    ...cycles.map((files) => `${paint("yellow", "cycle:")} ${paint("plain", files.join(", "))}`),
  ],
  formats: diagramFormats(({ imports }: { imports: Dependency[] }) => imports.flatMap(edgesOf)),
});
