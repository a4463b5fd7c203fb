// Each file in projects/ is a small project whose comments give the answers:
//   CALLS a.py:A.f, none    the target of each call on the line
//   NEEDS a.py, none        the files that the line's imports mean
//   UNUSED                  `unused` lists this line's definition, and no other
import { expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { fromRoot } from "../../scripts/build/root.ts";
import { inProject, projectFiles } from "./support.ts";

const names = readdirSync(fromRoot("test", "graph", "projects")).map((file) => file.replace(".txt", ""));

test.each(names)("%s", async (name) => {
  const files = projectFiles(name);
  const lines = Object.entries(files).flatMap(([file, text]) =>
    text.split("\n").map((code, index) => ({ at: `${file}:${index + 1}`, code })),
  );
  const marked = (word) =>
    lines.flatMap(({ at, code }) => {
      const answer = new RegExp(`${word} (.*?)(?: [A-Z]{5,}\\b.*)?$`).exec(code)?.[1];
      return answer ? [[at, answer]] : [];
    });
  const check = (word, items, describe) => {
    const at = (place) => items.filter(({ file, line }) => `${file}:${line}` === place).map(describe);
    expect(marked(word).map(([place]) => `${place} ${at(place).join(", ")}`)).toEqual(
      marked(word).map((pair) => pair.join(" ")),
    );
  };
  await inProject(files, async (ask) => {
    const { calls, unparsed } = await ask("calls", { resolve: true });
    expect(unparsed).toEqual([]);
    check("CALLS", calls, ({ target }) => (target ? `${target.file}:${target.qualifiedName}` : "none"));
    check("NEEDS", (await ask("dependencies")).imports, ({ resolved = "none" }) => resolved);
    const { unused } = await ask("unused");
    expect(unused.map(({ file, line }) => `${file}:${line}`).sort()).toEqual(
      lines.flatMap(({ at, code }) => (code.includes("UNUSED") ? at : [])).sort(),
    );

    // `references` reads only some files, and must find the same.
    for (const { file, line, column, target } of calls.filter((call) => call.target)) {
      const { references } = await ask("references", {
        file: target.file,
        line: target.line,
        name: target.qualifiedName,
      });
      expect(references).toContainEqual(expect.objectContaining({ file, line, column, certainty: "resolved" }));
    }
  });
});
