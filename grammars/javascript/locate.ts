// The file that a specifier means: by its path, by `tsconfig.json`, or as a package of the same repository.
import stripJsonComments from "strip-json-comments";
import { type Files, folderOf, joined, nearestTo } from "../../src/core/resolve/files.ts";

type Json = { [key: string]: Json | undefined } | Json[] | string | number | boolean | null;

const extensions = [".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".d.ts", ".json"];
const sourcesOf: Record<string, string[]> = {
  js: [".ts", ".tsx", ".js", ".d.ts"],
  jsx: [".tsx", ".jsx"],
  mjs: [".mts", ".mjs", ".d.mts"],
  cjs: [".cts", ".cjs", ".d.cts"],
};

export function locateSpecifier(module: string, from: string, files: Files): string | undefined {
  const specifier = module.replace(/\?.*/, "");
  return files.once(`javascript ${folderOf(from)} ${specifier}`, () => {
    if (/^\.\.?(?:\/|$)/.test(specifier)) {
      const path = joined(folderOf(from), specifier);
      return fileAt(/(?:^|\/)\.*$/.test(specifier) ? `${path}/index` : path, files) ?? packageEntry(path, ".", files);
    }
    if (specifier.includes(":")) return undefined;
    return byConfig(specifier, from, files) ?? byPackage(specifier, from, files);
  });
}

function fileAt(path: string, files: Files): string | undefined {
  const [, stem, extension = ""] = /^(.*)\.(\w+)$/.exec(path) ?? [];
  const written = sourcesOf[extension]?.map((ending) => stem + ending) ?? [path];
  return files.first([
    ...written,
    ...extensions.map((ending) => path + ending),
    ...extensions.map((ending) => `${path}/index${ending}`),
  ]);
}

function jsonAt(path: string, files: Files): Json | undefined {
  return files.once(`json ${path}`, () => {
    try {
      return JSON.parse(stripJsonComments(files.read(path) ?? "", { trailingCommas: true }));
    } catch {
      return undefined;
    }
  });
}

const field = (json: Json | undefined, key: string): Json | undefined =>
  typeof json === "object" && json !== null && Object.hasOwn(json, key)
    ? (json as Record<string, Json>)[key]
    : undefined;

/** All the strings in a value, in order. */
const stringsIn = (json: Json | undefined, depth = 0): string[] =>
  typeof json === "string"
    ? [json]
    : depth > 8
      ? []
      : Object.values(json ?? {}).flatMap((each) => stringsIn(each, depth + 1));

/** The targets of the key that fits a specifier best, in a table such as `{ "@/*": ["src/*"] }`. */
function mapped(table: Json | undefined, specifier: string): string[] {
  if (field(table, specifier)) return stringsIn(field(table, specifier));
  const patterns = Object.keys(table ?? {}).filter((key) => key.includes("*"));
  for (const key of patterns.sort((a, b) => b.indexOf("*") - a.indexOf("*"))) {
    const [before = "", after = ""] = key.split("*");
    if (!specifier.startsWith(before) || !specifier.endsWith(after)) continue;
    const part = specifier.slice(before.length, specifier.length - after.length);
    return stringsIn(field(table, key)).map((target) => target.split("*").join(part));
  }
  return [];
}

const firstFile = (paths: string[], files: Files): string | undefined =>
  paths.map((path) => fileAt(path, files)).find(Boolean);

function byConfig(specifier: string, from: string, files: Files): string | undefined {
  const nearest = ["tsconfig.json", "jsconfig.json"].flatMap((name) => files.above(from, name) ?? []);
  const configs = new Set(nearest.sort((a, b) => b.length - a.length).slice(0, 1));
  // A config's own settings come first, then those that it extends, then those of the projects that it refers to.
  for (const config of configs) {
    const json = jsonAt(config, files);
    for (const other of [...stringsIn(field(json, "extends")).reverse(), ...stringsIn(field(json, "references"))]) {
      const path = joined(folderOf(config), other);
      const found = files.first([path, `${path}.json`, `${path}/tsconfig.json`]);
      if (found) configs.add(found);
    }
  }
  const option = (name: string): [folder: string, value: Json | undefined] => {
    const valueIn = (config: string): Json | undefined => field(field(jsonAt(config, files), "compilerOptions"), name);
    const config = [...configs].find((each) => valueIn(each) !== undefined);
    return config === undefined ? ["", undefined] : [folderOf(config), valueIn(config)];
  };
  const [[baseFolder, baseUrl], [pathsFolder, paths]] = [option("baseUrl"), option("paths")];
  const base = typeof baseUrl === "string" ? joined(baseFolder, baseUrl) : undefined;
  const targets = mapped(paths, specifier).map((target) => joined(base ?? pathsFolder, target));
  return firstFile(base === undefined ? targets : [...targets, joined(base, specifier)], files);
}

function byPackage(specifier: string, from: string, files: Files): string | undefined {
  const own = files.above(from, "package.json");
  if (specifier.startsWith("#")) {
    const targets = own === undefined ? [] : mapped(field(jsonAt(own, files), "imports"), specifier);
    return firstFile(
      targets.map((target) => joined(folderOf(own as string), target)),
      files,
    );
  }
  const [, name, subpath = ""] = /^((?:@[^/]+\/)?[^/]+)(\/.*)?$/.exec(specifier) ?? [];
  const isNamed = (manifest: string): boolean => field(jsonAt(manifest, files), "name") === name;
  const listed = files.once(`package ${name}`, () => files.endingWith("package.json").filter(isNamed));
  const [manifest] = own !== undefined && isNamed(own) ? [own] : nearestTo(from, listed);
  return manifest && packageEntry(folderOf(manifest), `.${subpath}`, files);
}

/** The sources come before what is built from them. */
function packageEntry(folder: string, subpath: string, files: Files): string | undefined {
  const json = jsonAt(`${folder}/package.json`, files);
  if (json === undefined) return undefined;
  const exports = field(json, "exports");
  const main = [
    mapped(exports, ".").length > 0 ? undefined : exports,
    ...["source", "module", "main", "types"].map((key) => field(json, key)),
  ];
  const targets = [
    ...mapped(exports, subpath),
    ...(subpath === "." ? [...main.flatMap((each) => stringsIn(each)), "index"] : [subpath]),
  ];
  const inSource = (target: string): string =>
    `src/${target.replace(/^(?:\.\/)?(?:(?:dist|lib|build|out|src|esm|cjs|dts|types)\/)*/, "").replace(/(?:\.d)?\.[cm]?[jt]s$/, "")}`;
  return firstFile(
    [...targets.map(inSource), ...targets].map((target) => joined(folder, target)),
    files,
  );
}
