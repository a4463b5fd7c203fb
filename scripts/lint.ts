// Biome on all code, and strict tsc on the source. With --write, Biome also fixes what it can.
import { run } from "./build/run.ts";

run("node", ["node_modules/@biomejs/biome/bin/biome", "check", "--error-on-warnings", ...process.argv.slice(2)]);
run("node", ["node_modules/typescript/bin/tsc"]);
