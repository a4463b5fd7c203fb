import type { FragmentSyntax } from "../../src/core/language/hook-kit/fragment-syntax.ts";

/** A repair takes out parts of words and patterns, which by themselves would read as commands. */
export const fragments: FragmentSyntax = { contexts: [{ around: ": …\n" }, { around: ': "…"\n' }] };
