import type { ErrorObject } from "../protocol/results.ts";
import type { Services } from "../services.ts";
import type { Roots } from "../sources/roots.ts";

/** What one request did, for its client's counters. */
export class Tally {
  files = 0;
  queries = 0;
  /** Files that failed within a request that succeeded. */
  errors: ErrorObject[] = [];

  add(files: number, errors: ErrorObject[] = [], queries = 0): void {
    this.files += files;
    this.queries += queries;
    this.errors = this.errors.concat(errors);
  }
}

/** What work on behalf of one request needs. */
export interface RunContext {
  services: Services;
  signal: AbortSignal;
  /** What the client may read. Without them, it is the process's own user. */
  roots?: Roots | undefined;
  /** Texts that stand for files: by the name in `paths`, or by the real path. */
  overlays?: ReadonlyMap<string, string> | undefined;
  /** Only stdio, the command line and `mcp --allow-write` may change files. */
  mayWrite?: boolean | undefined;
  tally?: Tally;
  progress?(done: number, total: number): void;
}
