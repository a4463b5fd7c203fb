import { type Files, folderOf, foldersAbove, nameOf, nearestTo } from "../../src/core/resolve/files.ts";
import type { Rules } from "../../src/core/resolve/rules.ts";

const endings = ["/__init__.py", ".py", "/__init__.pyi", ".pyi"];

/** A module's file, or the folder of a package that has no `__init__.py`. */
function moduleAt(path: string, files: Files): string | undefined {
  const isFolder = (): boolean => files.under(path).some((file) => /\.pyi?$/.test(file));
  return files.first(endings.map((ending) => path + ending)) ?? (isFolder() ? path : undefined);
}

/** The folders that may be on `sys.path` for a file and have a top-level name, the likeliest first. */
function rootsWith(top: string, from: string, files: Files): string[] {
  const isPackage = (folder: string): boolean => files.has(`${folder}/__init__.py`);
  const above = foldersAbove(from).flatMap((folder) => (isPackage(folder) ? [] : [folder, `${folder}/src`]));
  const others = files
    .endingWith(`${top}/__init__.py`)
    .map((file) => folderOf(folderOf(file)))
    .filter((root) => !isPackage(root));
  const nearest = nearestTo(
    from,
    others.map((root) => `${root}/`),
  );
  return [...above, ...(nearest.length === 1 ? nearest.map(folderOf) : [])];
}

/** Whether a module is a public one of a package that is made to be installed, or has been. */
function isInLibrary(path: string, files: Files): boolean {
  const above = foldersAbove(path);
  const outside = above.findIndex((folder) => !files.has(`${folder}/__init__.py`));
  const home = above[outside] ?? "";
  if (/\/_/.test(path.slice(home.length))) return false;
  if (/\/(?:site|dist)-packages$/.test(home) || (outside > 0 && files.has(`${above[outside - 1]}/py.typed`)))
    return true;
  const project = ["pyproject.toml", "setup.py", "setup.cfg"].flatMap((name) => files.above(path, name) ?? []);
  const isBuilt = (file: string): boolean => /^\[(?:build-system|metadata)\]|\bsetup\(/m.test(files.read(file) ?? "");
  // A lone script is in the package only if the project says so, or keeps it in `src`.
  const isListed = (file: string): boolean =>
    nameOf(home) === "src" || (files.read(file) ?? "").includes(`"${nameOf(path).slice(0, -".py".length)}"`);
  return project.some((file) => isBuilt(file) && (outside > 0 || isListed(file)));
}

export const rules: Rules = {
  reach: "modules",
  offersAll: true,
  modulesAreValues: true,
  sameName: "replaces",
  self: /^(?:self|cls)$/,
  base: /^super\(.*\)$/,

  locate({ module }, { path }, files) {
    const dots = /^\.*/.exec(module)?.[0].length ?? 0;
    const parts = module
      .slice(dots)
      .split(/\s*\.\s*/)
      .filter(Boolean);
    return files.once(`python ${folderOf(path)} ${module}`, () => {
      if (dots > 0) {
        const folder = foldersAbove(path)[dots - 1] ?? "";
        const found =
          parts.length === 0
            ? (files.first([`${folder}/__init__.py`]) ?? folder)
            : moduleAt([folder, ...parts].join("/"), files);
        return found === undefined ? [] : [found];
      }
      const found = rootsWith(parts[0] ?? "", path, files).flatMap(
        (root) => moduleAt([root, ...parts].join("/"), files) ?? [],
      );
      // A plain folder is a package only if nothing else has its name.
      return [found.find((each) => files.has(each)) ?? found[0] ?? []].flat();
    });
  },

  submodule(path, name, files) {
    if (nameOf(path).startsWith("__init__.")) return moduleAt(`${folderOf(path)}/${name}`, files);
    return files.has(path) ? undefined : moduleAt(`${path}/${name}`, files);
  },

  isPublic({ name, parent }, { path, links }, files) {
    if (name.startsWith("_")) return false;
    if (parent !== undefined || /(?:\/__init__\.py|\.pyi)$/.test(path)) return true;
    return isInLibrary(path, files) && !links.some(({ exported }) => exported);
  },
  entryPoints:
    /^(?:main|setup|application|lambda_handler|handler|upgrade|downgrade|Command|Migration|pytest_\w+)$|\.(?:Meta|Config|Media)$/,
  special: /^__\w+__$|^_\w+_$/,
  conventional:
    /^(?:read|readline|readlines|readinto|write|writelines|flush|close|seek|tell|fileno|isatty|readable|writable|seekable|keys|send|throw)$/,
  plainBases: /^(?:object|ABC|Generic|Exception|BaseException|\w+Error)$/,
  computedBase: /^class\s+\w+\s*\([^)=]*[(*]/,
  registers: /\bmetaclass\s*=(?!\s*(?:abc\.)?ABCMeta)|^__(?:init_subclass|subclasses)__$/,
  projectFile: /\/(?:pyproject\.toml|setup\.py|setup\.cfg|manage\.py)$/,
  packageFile: /\/__init__\.py$/,
};
