import { dirname, join } from "node:path";
import { condaTool } from "../../build/tools.ts";
import type { Reference } from "../reference.ts";
import { scriptOracle } from "../script-oracle.ts";

export const reference: Reference = {
  corpora: [
    { registry: "debian-source", name: "hdf5", version: "1.10.8+repack1-1", folder: "fortran" },
    { registry: "debian-source", name: "hdf5", version: "1.10.8+repack1-1", folder: "hl/fortran" },
    { registry: "debian-source", name: "lapack", version: "3.11.0-2", folder: "BLAS" },
    { registry: "debian-source", name: "lapack", version: "3.11.0-2", folder: "INSTALL" },
    { registry: "debian-source", name: "lapack", version: "3.11.0-2", folder: "SRC/DEPRECATED" },
    { registry: "debian-source", name: "lapack", version: "3.11.0-2", folder: "TESTING/MATGEN" },
    { registry: "debian-source", name: "minpack", version: "19961126+dfsg1-5" },
    { registry: "debian-source", name: "netcdf-fortran", version: "4.6.0+really4.5.4+ds-3" },
  ],
  extensions: [".f", ".for", ".ftn", ".f77", ".f90", ".f95", ".f03", ".f08"],
  types: ["program", "module", "subroutine", "function", "derived_type"],
  oracle: scriptOracle("fparser", join(import.meta.dirname, "fortran.py"), () => [
    join(dirname(condaTool("fparser2", "fparser=0.2.1")), "python"),
  ]),
};
