import { join } from "node:path";
import { condaTool } from "../../build/tools.ts";
import type { Reference } from "../reference.ts";
import { scriptOracle } from "../script-oracle.ts";

export const reference: Reference = {
  corpora: [
    { registry: "debian", name: "golang-github-gin-gonic-gin-dev", version: "1.8.1-1" },
    { registry: "debian", name: "golang-github-prometheus-client-golang-dev", version: "1.14.0-3" },
    { registry: "debian", name: "golang-github-spf13-cobra-dev", version: "1.6.1-1" },
    { registry: "debian", name: "golang-golang-x-tools-dev", version: "1:0.5.0+ds-1" },
  ],
  extensions: [".go"],
  types: ["function", "method", "struct", "interface", "typedef", "type_alias"],
  judgesBrokenCode: true,
  oracle: scriptOracle("`go/parser`", join(import.meta.dirname, "go-ast.go"), () => [
    condaTool("go", "go-nocgo"),
    "run",
  ]),
};
