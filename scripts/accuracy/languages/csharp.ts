import { join } from "node:path";
import { condaTool } from "../../build/tools.ts";
import type { Reference } from "../reference.ts";
import { scriptOracle } from "../script-oracle.ts";

const script = join(import.meta.dirname, "csharp.ps1");

export const reference: Reference = {
  corpora: [
    { registry: "debian-source", name: "dnlib", version: "2.1-3" },
    { registry: "debian-source", name: "newtonsoft-json", version: "6.0.8+dfsg-1.1", folder: "Src/Newtonsoft.Json" },
    { registry: "debian-source", name: "nunit", version: "2.6.4+dfsg-1.1", folder: "src/NUnitFramework" },
  ],
  extensions: [".cs"],
  types: ["function", "method", "constructor", "class", "struct", "interface", "record"],
  oracle: {
    ...scriptOracle("Roslyn", script, () => [condaTool("pwsh", "powershell"), "-NoProfile", "-File"]),
    sources: [script, join(import.meta.dirname, "csharp.cs")],
  },
};
