import { type Files, folderOf, nearestTo } from "../../src/core/resolve/files.ts";
import type { Rules } from "../../src/core/resolve/rules.ts";

/** The folder of a package: by a `go.mod`, or, without one, by the end of its path. */
function folderFor(module: string, from: string, files: Files): string | undefined {
  const own = files.above(from, "go.mod");
  const folders = [own ?? [], files.endingWith("go.mod")].flat().flatMap((manifest) => {
    const name = /^module\s+"?([^\s"]+)/m.exec(files.read(manifest) ?? "")?.[1];
    const prefix = name === "std" ? "" : `${name}/`;
    return `${module}/`.startsWith(prefix)
      ? [`${folderOf(manifest)}/${module.slice(prefix.length)}`.replace(/\/$/, "")]
      : [];
  });
  const parts = own === undefined && module.includes("/") ? module.split("/") : [];
  for (let above = folderOf(from); above && parts.length > 0; above = folderOf(above)) {
    folders.push(
      ...parts
        .map((_, index) => [above, ...parts.slice(index)].join("/"))
        .filter((path) => files.under(path).length > 0),
    );
  }
  return nearestTo(
    from,
    folders.filter((folder) => sourcesIn(folder, files).length > 0),
  )[0];
}

const sourcesIn = (folder: string, files: Files): string[] =>
  files.inFolder(folder).filter((file) => file.endsWith(".go") && !file.endsWith("_test.go"));

export const rules: Rules = {
  reach: "namespaces",
  selfInSignature: /^func\s*\(\s*(\w+)\s/,
  namespaceOf: (path, name) => folderOf(path) + (name?.endsWith("_test") ? "_test" : ""),

  /** One file stands for a package: the one with its name, or else the first. */
  locate: ({ module }, { path }, files) =>
    files.once(`go ${folderOf(path)} ${module}`, () => {
      const folder = folderFor(module, path, files);
      const sources = folder === undefined ? [] : sourcesIn(folder, files);
      return [sources.find((file) => /\/([^/]+)\/\1\.go$/.test(file)) ?? sources[0] ?? []].flat();
    }),

  isPublic: ({ exported, doc = "" }) => exported === true || /^(?:export |go:linkname )/m.test(doc),
  entryPoints: /^(?:main|init|_)$/,
  conventional: /^[A-Z]/,
  projectFile: /\/go\.mod$/,
};
