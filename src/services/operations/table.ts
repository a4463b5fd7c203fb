import { execute } from "./execute.ts";
import { languages } from "./languages.ts";
import { check, parse, query, tree } from "./one-file.ts";
import type { Operation, Surface } from "./operation.ts";
import { scan } from "./scan.ts";
import { inferSchema, parseSchema } from "./schemas.ts";
import { validate } from "./validate.ts";
import { closeWorkspace, documents, openWorkspace, symbols, workspaces } from "./workspace.ts";

/** All that the product can do, by name. Commands, routes and API documents come from here. */
export const operations = {
  parse,
  query,
  tree,
  check,
  scan,
  validate,
  languages,
  execute,
  "infer-schema": inferSchema,
  "parse-schema": parseSchema,
  symbols,
  documents,
  workspaces,
  "open-workspace": openWorkspace,
  "close-workspace": closeWorkspace,
};

export function operationsOn(surface: Surface): Map<string, Operation> {
  const all: [string, Operation][] = Object.entries(operations);
  return new Map(all.filter(([, { surfaces }]) => surfaces.includes(surface)));
}
