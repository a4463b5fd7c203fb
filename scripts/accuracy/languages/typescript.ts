import type { Reference } from "../reference.ts";
import { typescriptCompiler } from "./typescript-compiler.ts";

export const reference: Reference = {
  corpora: [
    { registry: "npm", name: "effect", version: "3.22.6", folder: "src" },
    { registry: "npm", name: "zod", version: "4.6.7", folder: "src" },
    { registry: "npm", name: "rxjs", version: "7.8.2", folder: "src" },
    { registry: "npm", name: "type-fest", version: "5.10.0" },
    { registry: "npm", name: "@types/node", version: "24.19.5" },
  ],
  extensions: [".ts", ".mts", ".cts"],
  judgesBrokenCode: true,
  oracle: typescriptCompiler,
};
