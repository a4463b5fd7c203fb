// The oracle of C and C++. Universal Ctags gives each definition's name, the line of that name, and its last line.
// The first line is found from the layout: it is the top of the unbroken run of unfinished lines above the name.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { debianTool } from "../../build/tools.ts";
import type { Located, Oracle, Verdict } from "../reference.ts";

const flags = [
  "--options=NONE",
  "--quiet",
  "--sort=no",
  "--kinds-C=f",
  "--kinds-C++=fc",
  "--extras=-{anonymous}",
  "-x",
  "--_xformat=%F\t%N\t%n\t%e",
];

/** The lines of a file without comments and strings. A line that held only a comment is empty. */
function codeLines(file: string): string[] {
  return readFileSync(file, "latin1")
    .replace(/\/\*[\s\S]*?\*\/|\/\/.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g, (text) =>
      text.startsWith("/") ? text.replace(/[^\n]/g, "") : '""',
    )
    .split("\n")
    .map((line) => line.trim());
}

function firstLine(lines: readonly string[], nameLine: number): number {
  const isFinished = (row: number): boolean =>
    /^$|^#|[;{}]$|[^:]:$/.test(lines[row] ?? "") || Boolean(lines[row - 1]?.endsWith("\\"));
  let line = nameLine;
  while (!isFinished(line - 2)) line--;
  return line;
}

/** Ctags respaces the names of operators. */
function asWritten(name: string, line: string): string {
  if (!name.startsWith("operator ")) return name;
  const pieces = [...name.replaceAll(" ", "")].map((char) => (/\w/.test(char) ? char : `\\${char}`));
  return new RegExp(pieces.join("\\s*")).exec(line)?.[0] ?? name;
}

function read(files: string[]): Verdict[] {
  const ctags = debianTool("ctags-universal", "universal-ctags");
  const output = execFileSync(ctags, [...flags, ...files], { encoding: "utf8", maxBuffer: 2 ** 30, stdio: "pipe" });
  const tags = new Map(files.map((file): [string, string[][]] => [file, []]));
  for (const [file = "", ...fields] of output.split("\n").map((row) => row.split("\t"))) tags.get(file)?.push(fields);
  return files.map((file) => {
    const lines = codeLines(file);
    const definitions = (tags.get(file) ?? []).map(
      ([name = "", line, end]): Located => ({
        name: asWritten(name, lines[Number(line) - 1] ?? ""),
        startLine: firstLine(lines, Number(line)),
        endLine: Number(end),
      }),
    );
    // A tagger cannot judge syntax. Taking every file of a released project as valid can only count against loraxd.
    return { valid: true, definitions };
  });
}

export const ctagsOracle: Oracle = { name: "Universal Ctags", sources: [import.meta.path], read };
