import type { TargetOracle } from "./model.ts";
import { oracle as typescript } from "./typescript.ts";

export const oracle: TargetOracle = {
  ...typescript,
  corpora: [
    { registry: "npm", name: "three", version: "0.188.0", folder: "src" },
    { registry: "npm", name: "eslint", version: "9.39.5", folder: "lib" },
  ],
};
