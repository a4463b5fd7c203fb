import { type Files, folderOf, foldersAbove, nameOf, nearestTo } from "../../src/core/resolve/files.ts";
import type { Rules } from "../../src/core/resolve/rules.ts";
import { scriptFiles } from "../../src/core/resolve/script-files.ts";
import type { Unit } from "../../src/core/resolve/unit.ts";
import { isExportedBy, isManifest, isTest, lets } from "./module-exports.ts";

const isModule = (path: string): boolean => /\.ps[dm]1$/i.test(path);

/** How far above a script its module's folder may be. */
const maxLevels = 6;

const partFolder = /^(?:public|private|internal|functions|classes|enums?)$/;

/** The scripts below a file's folder, but for tests: all, or those in the folders whose names `fit`. */
function scriptsBelow(path: string, files: Files, fits: (folder: string) => boolean = () => true): string[] {
  const folder = folderOf(path);
  return files.under(folder).filter((file) => {
    const inside = file.slice(folder.length + 1).toLowerCase();
    return inside.endsWith(".ps1") && file !== path && !isTest(inside) && fits(inside.split("/")[0] as string);
  });
}

/** What a file likely means when it dot-sources a path that is all unknown. */
function likelyScripts(written: string, { path, facts }: Unit, files: Files): string[] {
  const tested = /([^/]+)\.tests\.ps1$/i.exec(path)?.[1];
  if (tested) return nearestNamed(`${tested}.ps1`, path, files);
  const isModuleCode = /\.psm1$/i.test(path);
  if (!isModuleCode && !/\.FullName\W*$|^\$(?:_|PSItem)$/i.test(written)) return [];
  const words = new Set(facts.mentions.toLowerCase().split(" "));
  const named = scriptsBelow(path, files, (folder) => words.has(folder));
  return named.length > 0 || !isModuleCode ? named : scriptsBelow(path, files);
}

/** The one nearest file of a name. */
function nearestNamed(name: string, from: string, files: Files): string[] {
  const found = nearestTo(from, files.endingWith(name, true));
  return found.length === 1 ? found : [];
}

/** A module by its name alone, or by its folder. */
function moduleFiles(path: string, from: string, files: Files): string[] {
  const name = nameOf(path);
  for (const ending of [".psd1", ".psm1"]) {
    const found = path.includes("/")
      ? [`${path}${ending}`, `${path}/${name}${ending}`].flatMap((each) => scriptFiles(each, from, files, true))
      : nearestTo(
          from,
          files.endingWith(name + ending, true).filter((file) => file !== from),
        );
    if (found.length > 0) return found.length === 1 ? found : [];
  }
  // `Import-Module $PSScriptRoot/..`
  const [own] = /(?:^|\/)\.+$/.test(path) ? scriptFiles(`${path}/*.psd1`, from, files, true) : [];
  return own === undefined ? [] : [own];
}

export const rules: Rules = {
  reach: "session",
  sameName: "replaces",
  self: /^\$this$/i,
  notOfReceiver: /^\[|\]$/g,

  locate({ module, path = module }, from, files) {
    if (/^(?:\*\/?)+(?:\.ps1)?$/i.test(path)) return likelyScripts(module, from, files);
    const isFile = /\.(?:ps[dm]?1|dll|cdxml)$|\*$/i.test(path);
    const found = isFile ? scriptFiles(path, from.path, files, true) : moduleFiles(path, from.path, files);
    // A module that is imported from the build's output has its source elsewhere.
    if (found.length === 0 && isModule(path) && !isManifest(from.path))
      return nearestNamed(nameOf(path), from.path, files).filter((file) => file !== from.path);
    return found.length > 1 ? found.filter((file) => /\.psm?1$/i.test(file) && !/\.tests\.ps1$/i.test(file)) : found;
  },

  ownersOf: (path, files) =>
    foldersAbove(path)
      .slice(0, maxLevels)
      .flatMap((folder) => files.once(`modules ${folder}`, () => files.inFolder(folder).filter(isModule))),

  // Many modules are joined into one file only when they are built.
  unnamedParts({ path, links }, files) {
    if (!isManifest(path) || links.length === 0) return [];
    const root = links.find(({ source, exported }) => exported && /\.psm1$/i.test(source?.module ?? ""))?.source;
    const isUnbuilt = root && scriptFiles(root.module.replaceAll("\\", "/"), path, files, true).length === 0;
    return scriptsBelow(path, files, isUnbuilt ? undefined : (folder) => partFolder.test(folder));
  },

  testsModules: (path) => /\.tests?\.ps1$/i.test(path),
  lets,
  isExportedBy,

  isPublic: ({ type, signature = "" }) =>
    /^\w+\s+global:/i.test(signature) || (type === "method" && !/^hidden\b/i.test(signature)),
  entryPoints: /^(?:prompt|TabExpansion2?|PSConsoleHostReadLine|(?:Get|Set|Test|Export)-TargetResource)$/i,
  special: /^(?:ToString|Equals|GetHashCode|CompareTo|Dispose|op_\w+)$/i,
  projectFile: /\.ps[dm]1$/i,
};
