import { realpathSync } from "node:fs";
import { join } from "node:path";
import { condaTool, debianTool } from "../../build/tools.ts";
import type { Reference } from "../reference.ts";
import { scriptOracle } from "../script-oracle.ts";

/** The compiler's jars lie beside its `bin` folder, or in conda-forge's build under `libexec`. Its later builds have none. */
function classPath(): string {
  const home = join(realpathSync(condaTool("scalac", "scala3=3.4.2")), "..", "..");
  return [home, join(home, "libexec", "scala3")].map((folder) => join(folder, "lib", "*")).join(":");
}

export const reference: Reference = {
  corpora: [
    { registry: "debian-source", name: "scala", version: "2.11.12-5", folder: "src" },
    { registry: "debian-source", name: "json4s", version: "3.5.1+really3.2.10-1" },
    { registry: "debian-source", name: "scala-pickling", version: "0.10.1+repack-2" },
  ],
  extensions: [".scala"],
  types: ["class", "trait", "object", "enum", "function", "method", "constructor"],
  oracle: scriptOracle("scalac 3.4", join(import.meta.dirname, "scala-trees.scala"), () => [
    debianTool("java", "default-jdk-headless"),
    "--class-path",
    classPath(),
    "-Dscala.usejavacp=true",
    "dotty.tools.MainGenericRunner",
  ]),
};
