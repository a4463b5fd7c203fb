import { calls } from "./calls.ts";
import { chunks } from "./chunks.ts";
import { dependencies } from "./dependencies.ts";
import { diff } from "./diff.ts";
import { execute } from "./execute.ts";
import { index } from "./index-folder.ts";
import { languages } from "./languages.ts";
import { lint } from "./lint.ts";
import { map } from "./map.ts";
import { check, parse, query, tree } from "./one-file.ts";
import type { Operation } from "./operation.ts";
import { references } from "./references.ts";
import { rename } from "./rename.ts";
import { scan } from "./scan.ts";
import { inferSchema, parseSchema } from "./schemas.ts";
import { search } from "./search.ts";
import { symbols } from "./symbols.ts";
import { unused } from "./unused.ts";
import { validate } from "./validate.ts";
import { closeWorkspace, documents, openWorkspace, workspaces } from "./workspace.ts";

/** All that the product can do, by name. Stdio commands, routes, the command line, MCP tools and types come from here. */
export const operations = {
  parse,
  query,
  scan,
  search,
  lint,
  rename,
  map,
  symbols,
  calls,
  diff,
  chunks,
  references,
  dependencies,
  unused,
  execute,
  tree,
  check,
  "parse-schema": parseSchema,
  "infer-schema": inferSchema,
  validate,
  languages,
  index,
  documents,
  workspaces,
  "open-workspace": openWorkspace,
  "close-workspace": closeWorkspace,
};

export const allOperations: ReadonlyMap<string, Operation> = new Map<string, Operation>(Object.entries(operations));

/** Those that the daemon's ports offer. */
export const readingOperations: ReadonlyMap<string, Operation> = new Map(
  [...allOperations].filter(([, { changesState }]) => !changesState),
);
