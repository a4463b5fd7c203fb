// Builds what the npm package ships: Node bundles, their types, and the single-file script.
import { buildNodeBundle } from "./package/node-bundle.ts";
import { buildSingleFile } from "./package/single-file.ts";
import { buildTypes } from "./package/types.ts";

await buildNodeBundle();
await buildSingleFile();
buildTypes();
