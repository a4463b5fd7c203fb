import { type Files, folderOf, foldersAbove, nameOf, nearestTo } from "../../src/core/resolve/files.ts";
import type { Rules } from "../../src/core/resolve/rules.ts";
import { scriptFiles } from "../../src/core/resolve/script-files.ts";
import type { Unit } from "../../src/core/resolve/unit.ts";
import { isExportedBy, isTest, lets } from "./module-exports.ts";

const isModule = (path: string): boolean => /\.ps[dm]1$/i.test(path);

/** How far above a script its module's folder may be. */
const maxLevels = 6;

/** A module that dot-sources a variable is taken to load its scripts: those in the folders that it names, or else all. */
function scriptsOf({ path, facts }: Unit, files: Files): string[] {
  const folder = folderOf(path);
  const inside = (file: string): string => file.slice(folder.length + 1).toLowerCase();
  const scripts = files.under(folder).filter((file) => /\.ps1$/i.test(file) && !isTest(inside(file)));
  const words = new Set(facts.mentions.toLowerCase().split(" "));
  const named = scripts.filter((file) => words.has(inside(file).split("/")[0] as string));
  return named.length > 0 ? named : scripts;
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
    if (/^(?:\*\/?)+(?:\.ps1)?$/i.test(path)) return /\.psm1$/i.test(from.path) ? scriptsOf(from, files) : [];
    const isFile = /\.(?:ps[dm]?1|dll|cdxml)$|\*$/i.test(path);
    const found = isFile ? scriptFiles(path, from.path, files, true) : moduleFiles(path, from.path, files);
    return found.length > 1 ? found.filter((file) => /\.psm?1$/i.test(file) && !/\.tests\.ps1$/i.test(file)) : found;
  },

  ownersOf: (path, files) =>
    foldersAbove(path)
      .slice(0, maxLevels)
      .flatMap((folder) => files.once(`modules ${folder}`, () => files.inFolder(folder).filter(isModule))),

  lets,
  isExportedBy,

  isPublic: ({ type, signature = "" }) =>
    /^\w+\s+global:/i.test(signature) || (type === "method" && !/^hidden\b/i.test(signature)),
  entryPoints: /^(?:prompt|TabExpansion2?|PSConsoleHostReadLine|(?:Get|Set|Test|Export)-TargetResource)$/i,
  special: /^(?:ToString|Equals|GetHashCode|CompareTo|Dispose|op_\w+)$/i,
  projectFile: /\.ps[dm]1$/i,
};
