// All that others need of the graph, for one `await import()`.
export { placeDefinitions, placeReference, targetOf } from "./places.ts";
export { Project } from "./project.ts";
export { type Found, findReferences, referencesTo } from "./references.ts";
export { type Subject, subjectAt, subjectNamed, subjectOf } from "./subject.ts";
