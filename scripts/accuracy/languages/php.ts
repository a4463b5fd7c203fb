import { join } from "node:path";
import { debianTool } from "../../build/tools.ts";
import type { Reference } from "../reference.ts";
import { scriptOracle } from "../script-oracle.ts";

export const reference: Reference = {
  corpora: [
    { registry: "debian", name: "php-doctrine-orm", version: "2.14.1+dfsg-1" },
    { registry: "debian", name: "php-monolog", version: "2.9.1-1" },
    { registry: "debian", name: "php-twig", version: "3.5.1-1+deb12u3" },
  ],
  extensions: [".php"],
  types: ["class", "interface", "trait", "enum", "function", "method", "constructor"],
  oracle: scriptOracle("nikic/php-parser", join(import.meta.dirname, "php-parser.php"), () => {
    debianTool("php-parse", "php-parser");
    return [debianTool("php", "php-cli")];
  }),
};
