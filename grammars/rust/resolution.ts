import { type Files, folderOf, foldersAbove, nameOf } from "../../src/core/resolve/files.ts";
import type { Rules } from "../../src/core/resolve/rules.ts";

const isCrateRoot = (path: string): boolean =>
  /\/(?:lib|main|build|(?:bin|tests|examples|benches)\/(?!mod\.rs)[^/]+)\.rs$/.test(path);

/** The folder in which a module's own modules lie. */
const homeOf = (path: string): string =>
  nameOf(path) === "mod.rs" || isCrateRoot(path) ? folderOf(path) : path.replace(/\.rs$/, "");

function parentOf(path: string, files: Files): string | undefined {
  const folder = folderOf(nameOf(path) === "mod.rs" ? folderOf(path) : path);
  return files.first([`${folder}/mod.rs`, `${folder}.rs`, `${folder}/lib.rs`, `${folder}/main.rs`]);
}

function crateOf(path: string, files: Files): string | undefined {
  const roots = foldersAbove(path).flatMap((folder) => [`${folder}/lib.rs`, `${folder}/main.rs`]);
  const nearest = roots.find((root) => files.has(root));
  // `src/a/tests/b.rs` is a module, and `src/bin/b.rs` a crate.
  const isOwn = /\/(?:lib|main|bin\/[^/]+)\.rs$/.test(path) || nearest === undefined;
  return isOwn ? path : nearest;
}

/** The library of this name in the same repository. */
function libraryOf(name: string, path: string, files: Files): string | undefined {
  const isNamed = (manifest: string): boolean =>
    /^\[package\][^[]*?^name\s*=\s*"([^"]+)"/m.exec(files.read(manifest) ?? "")?.[1]?.replaceAll("-", "_") === name;
  const manifest = [files.above(path, "Cargo.toml") ?? [], files.endingWith("Cargo.toml")].flat().find(isNamed);
  return manifest && files.first([`${folderOf(manifest)}/src/lib.rs`]);
}

export const rules: Rules = {
  reach: "modules",
  importsPaths: true,
  offersAll: true,
  sameName: "overloads",
  self: /^Self$/,
  selfInSignature: /\b(self)\b/,
  submodule: (path, name, files) => files.first([`${homeOf(path)}/${name}.rs`, `${homeOf(path)}/${name}/mod.rs`]),
  rootModule: (name, path, files) =>
    files.once(`rust ${name} ${path}`, () => {
      if (name === "crate") return crateOf(path, files);
      return name === "super" ? parentOf(path, files) : libraryOf(name, path, files);
    }),
  isPublic: ({ exported, signature = "" }) => exported === true || /\bextern\b/.test(signature),
  entryPoints: /^main$/,
  projectFile: /\/Cargo\.toml$/,
};
