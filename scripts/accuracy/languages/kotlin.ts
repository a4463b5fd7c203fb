import { join } from "node:path";
import { condaTool } from "../../build/tools.ts";
import { javaWithJars } from "../java-command.ts";
import type { Reference } from "../reference.ts";
import { scriptOracle } from "../script-oracle.ts";

export const reference: Reference = {
  corpora: [
    { registry: "npm", name: "react-native", version: "0.89.1" },
    { registry: "npm", name: "expo-modules-core", version: "59.0.6" },
    { registry: "debian-source", name: "kotlinx-coroutines", version: "1.0.1-2" },
  ],
  extensions: [".kt", ".kts"],
  types: ["class", "interface", "enum", "object", "function", "method", "constructor"],
  oracle: scriptOracle("kotlinc", join(import.meta.dirname, "kotlin-psi.java"), () =>
    javaWithJars(condaTool("kotlinc", "kotlin=2.3"), "kotlin", "kotlin-compiler.jar"),
  ),
};
