import { join } from "node:path";
import { condaTool } from "../../build/tools.ts";
import type { Corpus } from "../../corpus/install.ts";
import type { Reference } from "../reference.ts";
import { scriptOracle } from "../script-oracle.ts";
import { postgresOracle } from "./postgres.ts";

const mediawiki = (dialect: string): Corpus => ({
  registry: "debian",
  name: "mediawiki",
  version: "1:1.39.17-1+deb12u2",
  folder: `usr/share/mediawiki/maintenance/${dialect}`,
});

export const dialects: Reference[] = [
  {
    name: "SQL (PostgreSQL)",
    corpora: [
      { registry: "debian", name: "postgresql-15", version: "15.18-0+deb12u1" },
      { registry: "debian", name: "postgresql-15-partman", version: "4.7.2-1" },
      { registry: "debian", name: "postgresql-15-pgtap", version: "1.2.0-3" },
      mediawiki("postgres"),
    ],
    extensions: [".sql"],
    types: ["table", "view", "index", "function", "trigger", "type", "sequence", "namespace"],
    oracle: postgresOracle,
  },
  {
    name: "SQL (SQLite)",
    corpora: [{ registry: "debian", name: "kamailio-sqlite-modules", version: "5.6.3-2" }, mediawiki("sqlite")],
    extensions: [".sql"],
    types: ["table", "view", "index", "trigger"],
    oracle: scriptOracle("SQLite", join(import.meta.dirname, "sqlite-statements.py"), () => [
      condaTool("python3.14", "python=3.14"),
      "-I",
    ]),
  },
];
