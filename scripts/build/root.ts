import { join } from "node:path";

/** An absolute path inside the repository. */
export function fromRoot(...parts: string[]): string {
  return join(import.meta.dirname, "..", "..", ...parts);
}
