import { join } from "node:path";
import { debianTool } from "../../build/tools.ts";
import type { Reference } from "../reference.ts";
import { scriptOracle } from "../script-oracle.ts";

export const reference: Reference = {
  corpora: [
    { registry: "debian-source", name: "libcommons-lang3-java", version: "3.12.0-2+deb12u1" },
    { registry: "debian-source", name: "junit4", version: "4.13.2-3" },
  ],
  extensions: [".java"],
  types: ["class", "interface", "enum", "record", "constructor", "method"],
  oracle: scriptOracle("javac", join(import.meta.dirname, "java-tree.java"), () => [
    debianTool("java", "default-jdk-headless"),
  ]),
};
