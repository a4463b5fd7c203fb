// Writes each sample's outline beside it as its expected result, and shows it to be checked.
import { run } from "./build/run.ts";

run("bun", ["test/support/write-outlines.ts", ...process.argv.slice(2).filter((file) => !file.endsWith(".outline"))]);
