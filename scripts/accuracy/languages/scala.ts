import { join } from "node:path";
import { condaTool } from "../../build/tools.ts";
import { javaWithJars } from "../java-command.ts";
import type { Reference } from "../reference.ts";
import { scriptOracle } from "../script-oracle.ts";

export const reference: Reference = {
  corpora: [
    { registry: "debian-source", name: "scala", version: "2.11.12-5", folder: "src" },
    { registry: "debian-source", name: "json4s", version: "3.5.1+really3.2.10-1" },
    { registry: "debian-source", name: "scala-pickling", version: "0.10.1+repack-2" },
  ],
  extensions: [".scala"],
  types: ["class", "trait", "object", "enum", "function", "method", "constructor"],
  oracle: scriptOracle("scalac 3.4", join(import.meta.dirname, "scala-trees.scala"), () => [
    // conda-forge's build of 3.7 has no compiler jars.
    ...javaWithJars(condaTool("scalac", "scala3=3.4.2"), "scala3", "*"),
    "-Dscala.usejavacp=true",
    "dotty.tools.MainGenericRunner",
  ]),
};
