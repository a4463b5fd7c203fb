import type { LanguageHooks } from "../../src/core/language/manifest.ts";
import { fragments } from "../c/fragments.ts";
import { repairsOf } from "../c/repairs.ts";
import { abridge } from "../c/scanner/abridge.ts";
import { prepare } from "../c/scanner/prepare.ts";
import { refine } from "./refine.ts";

export const hooks: LanguageHooks = {
  fragments,
  prepare: (text) => prepare(text, true),
  abridge: (text) => abridge(text, true),
  *repair(text, tree) {
    // CUDA's `kernel<<<blocks, threads>>>(a)` becomes `kernel(blocks, threads)(a)`.
    yield text.replace(/<<<([^;{}]{1,300}?)>>>(?=\s*\()/g, "  ($1)  ");
    yield* repairsOf(text, tree, true);
  },
  refine,
};
