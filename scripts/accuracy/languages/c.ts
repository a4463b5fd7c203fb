import type { Reference } from "../reference.ts";
import { ctagsOracle } from "./ctags.ts";

export const reference: Reference = {
  corpora: [
    // libgit2 and libssh2
    { registry: "npm", name: "nodegit", version: "0.27.0", folder: "vendor" },
    // SQLite, as one file of 9 MB
    { registry: "npm", name: "better-sqlite3", version: "13.2.0", folder: "deps" },
    // zlib, with K&R definitions
    { registry: "npm", name: "grpc", version: "1.24.11", folder: "deps/grpc/third_party/zlib" },
    { registry: "npm", name: "grpc", version: "1.24.11", folder: "deps/grpc/third_party/boringssl/crypto" },
  ],
  extensions: [".c", ".h"],
  oracle: ctagsOracle,
};
