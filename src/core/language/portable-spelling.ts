import type { LanguageManifest } from "./manifest.ts";

/** The pattern that finds a function node's name in any tree-sitter tool, with `name` in the name's place. */
export function portableSpelling({ nameField }: LanguageManifest, type: string, name: string): string {
  const spelling = nameField[type] ?? "";
  // A name that is outside the function's node, as in R, takes a whole pattern.
  const pattern = spelling.includes(`(${type})`) ? spelling : `(${type} ${spelling})`;
  return pattern.replace("NAME", () => name);
}
