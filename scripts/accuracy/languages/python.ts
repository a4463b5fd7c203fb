import { join } from "node:path";
import { condaTool } from "../../build/tools.ts";
import { outputOf } from "../../corpus/output-of.ts";
import type { Reference, Verdict } from "../reference.ts";

const script = join(import.meta.dirname, "python-ast.py");

export const reference: Reference = {
  corpora: [
    { registry: "conda", name: "sqlalchemy", version: "2.1.4" },
    { registry: "conda", name: "django", version: "6.0.3" },
  ],
  extensions: [".py", ".pyi"],
  judgesBrokenCode: true,
  oracle: {
    name: "Python 3.14 `ast`",
    sources: [script],
    read(files: string[]): Verdict[] {
      return JSON.parse(outputOf(condaTool("python3.14", "python=3.14"), ["-I", script, ...files]));
    },
  },
};
