// What keeps a start short. The times themselves are the benchmark's.
import { expect, test } from "bun:test";
import { isBuiltin } from "node:module";
import { join } from "node:path";
import { fromRoot } from "../scripts/build/root.ts";
import { readsManyFiles } from "../src/host/reads-many-files.ts";
import { folderWith } from "./support/folder.ts";

test("a command restarts with the engine settings only if it reads many files and then ends", () => {
  const folder = folderWith({ "main.c": "", "three.js/a.js": "", "q.scm": "" });
  const [file, dotted, query] = ["main.c", "three.js", "q.scm"].map((name) => join(folder, name));
  const many = [["outline"], ["check", dotted], ["query", "-f", query], ["lint", ...Array(20).fill(file)]];
  const others = [[], ["--threads=2"], ["serve", folder], ["outline", "--help"], ["outline", file, "--json"]];
  expect(many.filter((args) => !readsManyFiles(args))).toEqual([]);
  expect(others.filter(readsManyFiles)).toEqual([]);
});

test.each(["src/commands/run-command-line.ts", "src/commands/table.ts", "src/worker.ts"])(
  "%s loads no slow module at once",
  async (entry) => {
    const { metafile } = await Bun.build({ entrypoints: [fromRoot(entry)], target: "bun", metafile: true });
    const loaded = new Set(Object.keys(metafile.inputs).filter((path) => path.endsWith(entry)));
    for (const path of loaded)
      for (const { kind, path: next } of metafile.inputs[path]?.imports ?? [])
        if (kind !== "dynamic-import") loaded.add(next);
    expect(loaded.size).toBeGreaterThan(30);
    const builtIn = [...loaded].filter(isBuiltin).map((name) => name.replace("node:", ""));
    // The others belong in host/builtins.ts.
    expect(builtIn.filter((name) => !["path", "buffer"].includes(name))).toEqual([]);
  },
);
