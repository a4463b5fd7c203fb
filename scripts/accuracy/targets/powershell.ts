import { join } from "node:path";
import { runPowerShell } from "../languages/powershell.ts";
import type { TargetOracle } from "./model.ts";

export const oracle: TargetOracle = {
  name: "PowerShell's parser",
  corpora: [
    { registry: "conda", name: "powershell", version: "7.6.6" },
    { registry: "debian", name: "ansible", version: "7.7.0+dfsg-3+deb12u1" },
  ],
  judge: (_folder, files) => JSON.parse(runPowerShell(join(import.meta.dirname, "powershell.ps1"), files)),
};
