import { realpathSync } from "node:fs";
import { join } from "node:path";
import { condaTool, debianTool } from "../../build/tools.ts";
import type { Reference } from "../reference.ts";
import { scriptOracle } from "../script-oracle.ts";

/** The compiler's jars lie beside its `bin` folder, or in conda-forge's build under `libexec`. */
function classPath(): string {
  const home = join(realpathSync(condaTool("kotlinc", "kotlin=2.3")), "..", "..");
  return [home, join(home, "libexec", "kotlin")].map((folder) => join(folder, "lib", "kotlin-compiler.jar")).join(":");
}

export const reference: Reference = {
  corpora: [
    { registry: "npm", name: "react-native", version: "0.89.1" },
    { registry: "npm", name: "expo-modules-core", version: "59.0.6" },
    { registry: "debian-source", name: "kotlinx-coroutines", version: "1.0.1-2" },
  ],
  extensions: [".kt", ".kts"],
  types: ["class", "interface", "enum", "object", "function", "method", "constructor"],
  oracle: scriptOracle("kotlinc", join(import.meta.dirname, "kotlin-psi.java"), () => [
    debianTool("java", "default-jdk-headless"),
    "--class-path",
    classPath(),
  ]),
};
