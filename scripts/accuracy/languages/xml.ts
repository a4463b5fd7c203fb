import { join } from "node:path";
import { condaTool } from "../../build/tools.ts";
import type { Reference } from "../reference.ts";
import { scriptOracle } from "../script-oracle.ts";

export const reference: Reference = {
  corpora: [
    { registry: "debian-source", name: "nunit", version: "2.6.4+dfsg-1.1" },
    {
      registry: "debian",
      name: "docbook-xsl-ns",
      version: "1.79.2+dfsg-2",
      folder: "usr/share/xml/docbook/stylesheet/docbook-xsl-ns/html",
    },
    { registry: "debian-source", name: "symfony", version: "5.4.53+dfsg-0+deb12u1" },
  ],
  extensions: [".xml", ".xsd", ".xsl", ".xlf", ".svg", ".resx", ".csproj", ".nuspec"],
  types: ["element"],
  oracle: scriptOracle("expat", join(import.meta.dirname, "xml-expat.py"), () => [
    condaTool("python3.14", "python=3.14"),
    "-I",
  ]),
};
