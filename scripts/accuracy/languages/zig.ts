import { join } from "node:path";
import { condaTool } from "../../build/tools.ts";
import type { Reference } from "../reference.ts";
import { scriptOracle } from "../script-oracle.ts";

export const reference: Reference = {
  corpora: [
    { registry: "conda", name: "zig_impl_linux-64", version: "0.15.2", folder: "lib/zig/std" },
    { registry: "npm", name: "zigar-compiler", version: "0.15.2" },
  ],
  extensions: [".zig"],
  types: ["function", "method"],
  oracle: scriptOracle("`std.zig.Ast`", join(import.meta.dirname, "zig-ast.zig"), () => [
    condaTool("zig", "zig=0.15"),
    "run",
  ]),
};
