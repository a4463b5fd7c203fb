import { join } from "node:path";
import { condaTool } from "../../build/tools.ts";
import type { Reference } from "../reference.ts";
import { scriptOracle } from "../script-oracle.ts";

export const reference: Reference = {
  corpora: [
    { registry: "debian-source", name: "r-bioc-s4vectors", version: "0.36.1-1" },
    { registry: "debian-source", name: "r-cran-dplyr", version: "1.0.10-1" },
    { registry: "debian-source", name: "r-cran-ggplot2", version: "3.4.1+dfsg-1" },
    { registry: "debian-source", name: "r-cran-shiny", version: "1.7.4+dfsg-2+deb12u1" },
  ],
  extensions: [".r"],
  oracle: scriptOracle("R's `parse`", join(import.meta.dirname, "r.R"), () => [
    condaTool("Rscript", "r-base"),
    "--vanilla",
  ]),
};
