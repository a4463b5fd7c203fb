import { readFileSync } from "node:fs";
import type { Asset } from "../asset.ts";
import type { Manifest } from "../manifests.ts";
import { fromRoot } from "../root.ts";

/** A language's `references.scm`, after the languages or files that a first line such as `; inherits: c` names. */
function ruleFiles(name: string): string[] {
  const own = fromRoot("grammars", name.endsWith(".scm") ? name : `${name}/references.scm`);
  const inherited = /^; inherits: (.+)/.exec(readFileSync(own, "utf8"))?.[1]?.trim().split(/[ ,]+/) ?? [];
  return [...inherited.flatMap(ruleFiles), own];
}

export function assets(manifests: Manifest[]): Asset[] {
  return manifests
    .filter(({ hasReferences }) => hasReferences)
    .map(({ id }) => ({ name: `${id}.references.scm`, inputs: ruleFiles(id) }));
}
