import { join } from "node:path";
import { installCorpus } from "../../corpus/install.ts";
import { outputOf } from "../../corpus/output-of.ts";
import type { TargetOracle } from "./model.ts";

export const oracle: TargetOracle = {
  name: "TypeScript 6.0 checker",
  corpora: [
    { registry: "npm", name: "zod", version: "4.6.7", folder: "src" },
    { registry: "npm", name: "rxjs", version: "7.8.2", folder: "src" },
  ],
  judge(_folder, files) {
    const compiler = join(
      installCorpus({ registry: "npm", name: "typescript", version: "6.0.3" }),
      "lib/typescript.js",
    );
    const script = join(import.meta.dirname, "checker.cjs");
    return JSON.parse(outputOf("node", [script, compiler], { input: JSON.stringify(files) }));
  },
};
