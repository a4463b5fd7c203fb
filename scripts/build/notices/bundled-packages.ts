import { existsSync, readdirSync, readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname, join } from "node:path";
import { fromRoot } from "../root.ts";

export interface PackageJson {
  name: string;
  version: string;
  license?: string;
  author?: string | { name: string };
  repository?: string | { url: string };
  dependencies?: Record<string, string>;
}

export function readPackage(folder: string): PackageJson {
  return JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
}

/** The folders of the packages that the sources import, and of all that those depend on. */
export function bundledPackages(): string[] {
  const folders = new Set<string>();
  const add = (name: string, from: string): void => {
    const folder = name.startsWith("@types/") ? undefined : locate(name, from);
    if (!folder || folders.has(folder)) return;
    folders.add(folder);
    for (const dependency of Object.keys(readPackage(folder).dependencies ?? {})) add(dependency, folder);
  };
  for (const name of importedPackages()) add(name, fromRoot());
  return [...folders].sort();
}

function importedPackages(): Set<string> {
  const transpiler = new Bun.Transpiler({ loader: "ts" });
  const names = new Set<string>();
  for (const file of sourceFiles()) {
    for (const { path } of transpiler.scanImports(readFileSync(file, "utf8").replace(/^#!.*/, ""))) {
      const name = /^(?:@[\w.-]+\/)?\w[\w.-]*/.exec(path)?.[0];
      // Bun counts ws as built in, but the bundle for Node holds the package.
      if (name && (!isBuiltin(path) || name === "ws") && name !== "bun") names.add(name);
    }
  }
  return names;
}

function sourceFiles(): string[] {
  return ["src", "grammars"].flatMap((folder) =>
    readdirSync(fromRoot(folder), { recursive: true, encoding: "utf8" })
      .filter((file) => /(?<!\.d)\.[jt]s$/.test(file) && !/[\\/]test[\\/]|grammar\.js$/.test(file))
      .map((file) => fromRoot(folder, file)),
  );
}

/** Where Node would find a package from a folder. */
function locate(name: string, from: string): string | undefined {
  const folder = join(from, "node_modules", name);
  if (existsSync(join(folder, "package.json"))) return folder;
  return from === fromRoot() ? undefined : locate(name, dirname(from));
}
