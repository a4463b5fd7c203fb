import type { Reference } from "../reference.ts";
import { typescriptCompiler } from "./typescript-compiler.ts";

export const reference: Reference = {
  corpora: [
    { registry: "npm", name: "ra-ui-materialui", version: "5.15.7", folder: "src" },
    { registry: "npm", name: "@tanstack/react-router", version: "1.171.0", folder: "src" },
    { registry: "npm", name: "react-aria-components", version: "1.10.0", folder: "src" },
  ],
  extensions: [".tsx"],
  judgesBrokenCode: true,
  oracle: typescriptCompiler,
};
