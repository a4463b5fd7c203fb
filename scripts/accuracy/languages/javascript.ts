import type { Reference } from "../reference.ts";
import { typescriptCompiler } from "./typescript-compiler.ts";

export const reference: Reference = {
  corpora: [
    { registry: "npm", name: "three", version: "0.188.0", folder: "src" },
    { registry: "npm", name: "eslint", version: "9.39.5", folder: "lib" },
    { registry: "npm", name: "lodash", version: "4.18.1" },
    { registry: "npm", name: "express", version: "5.1.0" },
    { registry: "npm", name: "jquery", version: "3.7.1", folder: "dist" },
  ],
  extensions: [".js", ".mjs", ".cjs", ".jsx"],
  judgesBrokenCode: true,
  oracle: typescriptCompiler,
};
