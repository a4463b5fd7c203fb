import { join } from "node:path";
import { condaTool } from "../../build/tools.ts";
import type { Reference } from "../reference.ts";
import { scriptOracle } from "../script-oracle.ts";

export const reference: Reference = {
  corpora: [
    { registry: "debian", name: "rake", version: "13.0.6-3" },
    { registry: "debian", name: "ruby-rack", version: "2.2.22-0+deb12u1" },
    { registry: "debian", name: "ruby-sequel", version: "5.63.0-1" },
    { registry: "debian", name: "ruby-activerecord", version: "2:6.1.7.10+dfsg-1~deb12u2" },
  ],
  extensions: [".rb"],
  types: ["module", "class", "function", "method", "constructor"],
  oracle: scriptOracle("Prism", join(import.meta.dirname, "ruby-prism.rb"), () => [condaTool("ruby", "ruby=3.4")]),
};
