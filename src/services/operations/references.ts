import * as v from "valibot";
import { PlacedDefinition, Reference, readSubjectOperand, subjectFields } from "../graph/model.ts";
import { optional, wholeNumber } from "../protocol/fields.ts";
import { defineListing } from "./listing.ts";
import { diagramFormats, type Edge } from "./text/diagrams.ts";
import { calledName, inside, place } from "./text/paint.ts";
import { referencesTool } from "./tools/references.ts";

function edgeOf({ file, within, name, target, certainty }: Reference): Edge {
  const node = (path: string, label = path): Edge["from"] => ({ key: `${path}\0${label}`, label });
  const to = target ? node(target.file, target.qualifiedName) : node("", name);
  return { from: node(file, within), to, style: certainty === "possible" ? "dashed" : undefined };
}

export const references = defineListing({
  summary: "Find where a definition is called, imported or otherwise used.",
  fields: {
    ...subjectFields,
    depth: optional(
      v.pipe(wholeNumber(1), v.maxValue(100)),
      "2 adds the callers of the callers, and so on. Default: 1.",
    ),
  },
  list: "references",
  item: Reference,
  more: { definitions: v.array(PlacedDefinition) },
  commands: { references: { operands: ["name", "paths"], request: readSubjectOperand } },

  async find(request, context, add) {
    const { Project, findReferences, placeDefinitions, placeReference, subjectOf } = await import("../graph/index.ts");
    const project = await Project.open(request, context);
    const subject = await subjectOf(project, request);
    const found = await findReferences(project, subject, request.depth);
    await add(found.filter(({ use }) => use !== "signature").map(placeReference));
    return { definitions: await placeDefinitions(subject.definitions, context), ...project.gaps() };
  },

  line(reference, paint) {
    const { kind, within, certainty, depth } = reference;
    const remarks = [...(depth > 1 ? [`depth ${depth}`] : []), ...(certainty === "possible" ? [certainty] : [])];
    const after = remarks.length > 0 ? ` ${paint("yellow", `(${remarks.join(", ")})`)}` : "";
    return `${place(reference, paint)} ${paint("cyan", kind)} ${calledName(reference, paint)}${inside(within, paint)}${after}`;
  },

  formats: diagramFormats(({ references }: { references: Reference[] }) =>
    references.filter(({ kind }) => kind !== "import" && kind !== "export").map(edgeOf),
  ),
  tools: { references: referencesTool },
});
