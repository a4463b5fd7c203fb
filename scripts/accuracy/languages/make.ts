// `make` itself would run the `$(shell ...)` in a corpus, and reads only the branches that it takes.
import { readFileSync } from "node:fs";
import { debianTool } from "../../build/tools.ts";
import { outputOf } from "../../corpus/output-of.ts";
import type { Located, Reference, Verdict } from "../reference.ts";

const flags = [
  "--options=NONE",
  "--quiet",
  "--sort=no",
  "--language-force=Make",
  "--kinds-Make=t",
  "-x",
  "--_xformat=%N\t%n",
];

/** Ctags takes `a: B += c` for a rule too. */
const setsVariable = /^[^:]*:\s*(?:(?:export|override|private)\s+)*[^\s=$]+\s*[:+?]?=/;

/** Ctags gives a target's line. Its rule ends with the last line of the recipe, or the `endif` around that. */
function lastLine(lines: readonly string[], first: number): number {
  let last = first;
  for (let row = first, depth = 0; row < lines.length && depth >= 0; row++) {
    const line = lines[row] ?? "";
    const isRecipe = line.startsWith("\t") && line.trim() !== "";
    if (isRecipe || (last === row && lines[row - 1]?.endsWith("\\"))) last = row + 1;
    else if (/^ *if/.test(line)) depth++;
    else if (/^ *endif/.test(line)) last = --depth >= 0 && last === row ? row + 1 : last;
    else if (!/^\s*(#|$)/.test(line) && !(depth > 0 && /^ *else/.test(line))) break;
  }
  return last;
}

function read(file: string): Verdict {
  const lines = readFileSync(file, "latin1").split(/\r?\n/);
  const tags = outputOf(debianTool("ctags-universal", "universal-ctags"), [...flags, file]);
  const definitions = [...tags.matchAll(/^(.+)\t(\d+)$/gm)].flatMap(([, name = "", line]): Located[] => {
    if (setsVariable.test(lines[Number(line) - 1] ?? "")) return [];
    let startLine = Number(line);
    while (lines[startLine - 2]?.endsWith("\\")) startLine--;
    return [{ name, startLine, endLine: lastLine(lines, startLine) }];
  });
  return { valid: true, definitions };
}

export const reference: Reference = {
  corpora: [
    { registry: "debian-source", name: "lapack", version: "3.11.0-2" },
    { registry: "debian-source", name: "busybox", version: "1:1.35.0-4+deb12u1" },
    { registry: "debian-source", name: "libzstd", version: "1.5.4+dfsg2-5" },
  ],
  extensions: ["", ".mk", ".mak"],
  types: ["rule"],
  oracle: { name: "Universal Ctags", read: (files) => files.map(read) },
};
