import type { Reference } from "../reference.ts";
import { ctagsOracle } from "./ctags.ts";

export const reference: Reference = {
  corpora: [
    { registry: "npm", name: "rocksdb", version: "5.2.1", folder: "deps" },
    { registry: "npm", name: "grpc", version: "1.24.11", folder: "deps/grpc/src/core" },
    { registry: "npm", name: "grpc", version: "1.24.11", folder: "deps/grpc/third_party/abseil-cpp" },
  ],
  extensions: [".cpp", ".cc", ".cxx", ".hpp", ".hh", ".hxx", ".h"],
  oracle: ctagsOracle,
};
