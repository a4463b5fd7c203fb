// Builds the release in dist/: for all platforms, or the named ones.
import { statSync } from "node:fs";
import { fromRoot } from "./build/root.ts";
import { buildRelease } from "./package/release.ts";
import { targets } from "./package/targets.ts";

const names = targets.map(({ name }) => name);
const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !names.includes(name));
if (unknown) throw new Error(`There is no platform ${unknown}. There are: ${names.join(", ")}`);

const chosen = targets.filter(({ name }) => wanted.length === 0 || wanted.includes(name));
for (const file of buildRelease(chosen, fromRoot("dist"))) {
  console.log(`${(statSync(fromRoot("dist", file)).size / 1e6).toFixed(1).padStart(6)} MB  dist/${file}`);
}
