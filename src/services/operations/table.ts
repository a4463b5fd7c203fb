import { languages } from "./languages.ts";
import { check, parse, query, tree } from "./one-file.ts";
import type { Operation, Surface } from "./operation.ts";
import { scan } from "./scan.ts";
import { validate } from "./validate.ts";

/** All that the product can do, by name. Commands, routes and API documents come from here. */
export const operations = { parse, query, tree, check, scan, validate, languages };

export function operationsOn(surface: Surface): Map<string, Operation> {
  const all: [string, Operation][] = Object.entries(operations);
  return new Map(all.filter(([, { surfaces }]) => surfaces.includes(surface)));
}
