import { existsSync, readFileSync } from "node:fs";
import type { Asset } from "../asset.ts";
import type { Manifest } from "../manifests.ts";
import { fromRoot } from "../root.ts";

/** A language's file of rules, after the languages or files that a first line such as `; inherits: c` names. */
function ruleFiles(name: string, file: string): string[] {
  const own = fromRoot("grammars", name.endsWith(".scm") ? name : `${name}/${file}`);
  const inherited = /^; inherits: (.+)/.exec(readFileSync(own, "utf8"))?.[1]?.trim().split(/[ ,]+/) ?? [];
  return [...inherited.flatMap((parent) => ruleFiles(parent, file)), own];
}

/** The rules for the whole record. Where a language has no such file, the asset is empty. */
export function assets(manifests: Manifest[]): Asset[] {
  return manifests.flatMap(({ id }) =>
    ["references.scm", "details.scm"].map((file) => ({
      name: `${id}.${file}`,
      inputs: existsSync(fromRoot("grammars", id, file)) ? ruleFiles(id, file) : [],
    })),
  );
}
