import { randomUUID } from "node:crypto";
import { LoraxError } from "../../core/errors.ts";
import { Roots } from "../sources/roots.ts";

/** Something that lives in a workspace, and ends with it. */
export interface Dependent {
  /** While true, the workspace refuses to close. */
  readonly leased: boolean;
  dispose(): void;
}

/** A folder whose files' records the store holds while it is open. */
export class Workspace {
  readonly id: string = randomUUID();
  /** Absolute, and without symbolic links. */
  readonly root: string;
  readonly dependents = new Set<Dependent>();
  closed = false;

  constructor(root: string) {
    this.root = root;
  }
}

/** For work in one workspace: paths start at its root, and cannot leave it. */
export function rootsOf({ root }: Workspace): Roots {
  const roots = new Roots([root]);
  if (roots.folders[0] !== root) throw new LoraxError("AccessDenied", `A link has taken the place of ${root}`);
  return roots;
}
