import { requiredLiterals } from "../../core/search/query/required-literals.ts";
import { debugTasks } from "./debug/tasks.ts";
import { describeNodeTypes, inferSchema, prepareQuery } from "./describe.ts";
import { languageTasks } from "./editor/tasks.ts";
import { examineFile } from "./examine-file.ts";
import { indexFile } from "./index-file.ts";
import { validate } from "./validate.ts";

/** All that the pool can ask of a worker. */
export const tasks = {
  examineFile,
  requiredLiterals,
  validate,
  indexFile,
  prepareQuery,
  inferSchema,
  describeNodeTypes,
  ...languageTasks,
  ...debugTasks,
};

export type TaskName = keyof typeof tasks;
export type TaskInput<Name extends TaskName> = Parameters<(typeof tasks)[Name]>[0];
export type TaskOutput<Name extends TaskName> = ReturnType<(typeof tasks)[Name]>;
