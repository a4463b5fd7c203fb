// All that others need of the graph, for one `await import()`.
export { resolvedCalls } from "./calls.ts";
export { findDependencies } from "./dependencies.ts";
export { placeDefinitions, placeReference, targetOf } from "./places.ts";
export { Project } from "./project.ts";
export { type Found, findReferences, referencesTo } from "./references.ts";
export { type Subject, subjectAt, subjectNamed, subjectOf } from "./subject.ts";
export { findUnused } from "./unused/find-unused.ts";
