// All that the `map` operation needs, for one `await import()`.
export { Project } from "../graph/project.ts";
export { Focus } from "./focus.ts";
export { introduce } from "./introduction.ts";
export { rank } from "./rank.ts";
