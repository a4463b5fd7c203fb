import * as v from "valibot";
import { Kept, PlacedDefinition } from "../graph/model.ts";
import { optional } from "../protocol/fields.ts";
import { defineListing } from "./listing.ts";
import { keptNote, unusedLine } from "./text/unused.ts";

export const unused = defineListing({
  summary: "List the functions, methods and types that nothing uses.",
  fields: { includeExported: optional(v.boolean(), "Also list exports that these files do not use.") },
  list: "unused",
  item: PlacedDefinition,
  more: { kept: v.array(Kept) },

  async find(request, context, add) {
    const { Project, findUnused, placeDefinitions } = await import("../graph/index.ts");
    const project = await Project.open(request, context);
    const { unused, kept } = await findUnused(project, request);
    await add(await placeDefinitions(unused, context));
    return { kept, ...project.gaps() };
  },

  line: unusedLine,
  leftOver: ({ kept }) => keptNote(kept),
});
