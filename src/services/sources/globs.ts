import { sep } from "node:path";
import picomatch from "picomatch";
import { LoraxError } from "../../core/errors.ts";

/** Takes a path from the walk's root, and the same path as the client would spell it. */
export type PathMatcher = (fromRoot: string, spelled: string) => boolean;

/**
 * A matcher for `include` or `exclude`. A glob without a slash matches a name at any depth, and one that
 * matches a folder covers all that is in it. `separator` is the platform's.
 */
export function globMatcher(
  globs: readonly string[] | undefined,
  separator: string = sep,
  ignoreCase = false,
): PathMatcher | undefined {
  const withSlashes = (path: string): string => path.replaceAll(separator, "/").replace(/^\.\//, "");
  const plain = (globs ?? []).map((glob) => withSlashes(glob).replace(/\/$/, "")).filter((glob) => glob !== "");
  if (plain.length === 0) return undefined;
  const compile = (patterns: string[]): ((path: string) => boolean) =>
    picomatch(
      patterns.flatMap((glob) => [glob, `${glob}/**`]),
      { dot: true, nocase: ignoreCase || separator === "\\", nonegate: true, noextglob: true },
    );
  try {
    const below = compile(plain.map((glob) => (glob.includes("/") ? glob : `**/${glob}`)));
    // A floating glob such as `test` must not match a folder that lies above the root.
    const anchored = compile(plain.filter((glob) => glob.includes("/") && !glob.startsWith("**")));
    return (fromRoot, spelled) => below(fromRoot) || anchored(withSlashes(spelled));
  } catch (error) {
    throw new LoraxError("InvalidRequest", `Invalid glob: ${error instanceof Error ? error.message : error}`);
  }
}
