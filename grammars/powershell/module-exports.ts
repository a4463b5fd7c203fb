// Which functions a module offers, by its manifest and by the `Export-ModuleMember` in its code.
import type { Definition } from "../../src/core/facts/record.ts";
import { folderOf, nameOf } from "../../src/core/resolve/files.ts";
import { fitsWildcard } from "../../src/core/resolve/script-files.ts";
import type { Unit } from "../../src/core/resolve/unit.ts";

export const isManifest = (path: string): boolean => /\.psd1$/i.test(path);
export const isTest = (path: string): boolean => /\.tests?\.ps1$|(?:^|\/)tests?\//i.test(path);

/** What one file's lists say of a name. A list that is `computed` may hold any. */
type Verdict = "no list" | "named" | "all" | "computed" | "left out";

const patternsOf = new WeakMap<Unit, string[]>();

function verdictOf(module: Unit, name: string): Verdict {
  const isListing = ({ exported, source }: Unit["links"][number]): boolean => exported === true && !source;
  if (module.linksAs(name).some(isListing)) return "named";
  if (!module.links.some(isListing)) return "no list";
  const patterns =
    patternsOf.get(module) ??
    module.links.filter((link) => isListing(link) && link.name.includes("*")).map((link) => link.name.toLowerCase());
  patternsOf.set(module, patterns);
  if (patterns.some((pattern) => pattern !== "*" && fitsWildcard(name.toLowerCase(), pattern))) return "named";
  if (!patterns.includes("*")) return "left out";
  return isManifest(module.path) || module.facts.references.names.includes("*") ? "all" : "computed";
}

/** Whether those who import a module may be able to call a function of the file at `path`. */
export function lets(module: Unit, name: string, path: string): boolean {
  const verdict = verdictOf(module, name);
  if (verdict === "computed") return !/\/private\//i.test(path.slice(folderOf(module.path).length));
  return verdict === "no list" ? !isManifest(module.path) : verdict !== "left out";
}

/** Whether a module has a file's name in an import, or a wildcard that may stand for it. */
function loads({ facts }: Unit, path: string): boolean {
  const name = nameOf(path).toLowerCase();
  return facts.imports.some(({ module, path: written = module }) => {
    const pattern = nameOf(written).toLowerCase();
    return fitsWildcard(name, pattern) || name === `${pattern}.psm1`;
  });
}

/** Whether a definition is surely exported. `modules` are those of the folders above its file, the nearest first. */
export function isExportedBy(modules: readonly Unit[], path: string, definition: Definition): boolean {
  const { type, parent, name, exported = false } = definition;
  if (type !== "function" || parent !== undefined) return exported;
  const manifests = modules.filter((each) => isManifest(each.path) && each.links.length > 0);
  const own = modules.find((each) => each.path === path);
  const home = folderOf((manifests[0] ?? modules.find((each) => !isManifest(each.path)))?.path ?? path);
  const inside = path.slice(home.length);
  const beside = manifests.filter((each) => folderOf(each.path) === home);
  const scripts = modules.filter((each) => folderOf(each.path) === home && !isManifest(each.path));
  const roots = own ? [own] : scripts.filter((each) => loads(each, path));
  const listers = beside.filter((each) => [path, ...roots.map((root) => root.path)].some((file) => loads(each, file)));
  // A module that nothing names is on its own. A script may be joined to the module when that is built.
  if (isTest(inside) || (own && listers.length === 0 && !scripts.some((each) => loads(each, path)))) return exported;
  const outer = (listers.length > 0 ? listers : beside).map((manifest) => verdictOf(manifest, name));
  const inner = roots.map((root) => verdictOf(root, name));
  const isInnerSure = exported || inner.includes("named") || inner.includes("all");
  if (outer.length === 0) return isInnerSure;
  if (outer.includes("named")) return exported || inner.length === 0 || inner.some((each) => each !== "left out");
  if (!outer.includes("all")) return false;
  if (inner.includes("computed")) return isInnerSure || /\/public\//i.test(inside);
  return isInnerSure || inner.includes("no list") || (inner.length === 0 && listers.length > 0);
}
