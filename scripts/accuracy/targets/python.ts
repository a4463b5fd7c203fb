import { delimiter, join } from "node:path";
import { condaTool } from "../../build/tools.ts";
import { installCorpus } from "../../corpus/install.ts";
import { outputOf } from "../../corpus/output-of.ts";
import type { TargetOracle } from "./model.ts";

export const oracle: TargetOracle = {
  name: "Jedi 0.20",
  corpora: [{ registry: "conda", name: "django", version: "6.0.3", folder: "site-packages" }],
  judge(folder, files) {
    const libraries = [
      installCorpus({ registry: "conda", name: "jedi", version: "0.20.1", folder: "site-packages" }),
      installCorpus({ registry: "conda", name: "parso", version: "0.8.7", folder: "site-packages" }),
    ];
    const env = { ...process.env, PYTHONPATH: libraries.join(delimiter) };
    const args = ["-B", join(import.meta.dirname, "python-jedi.py"), folder];
    return JSON.parse(outputOf(condaTool("python3.14", "python=3.14"), args, { input: JSON.stringify(files), env }));
  },
};
