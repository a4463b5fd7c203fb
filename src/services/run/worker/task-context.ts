import type { Budget } from "../../../core/budget.ts";
import type { Engine } from "../../../core/language/engine.ts";
import type { Settings } from "../../settings.ts";
import type { QueryCache } from "./query-cache.ts";
import type { TreeCache } from "./tree-cache.ts";

/** What a task gets besides its input. A task is synchronous; its input and output are plain data. */
export interface TaskContext {
  engine: Engine;
  settings: Settings;
  queries: QueryCache;
  trees: TreeCache;
  budget: Budget;
}
