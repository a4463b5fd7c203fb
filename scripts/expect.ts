// Writes what each sample is expected to give, an outline or the references of a `references.txt`, and shows it to be checked.
import { run } from "./build/run.ts";

const files = process.argv.slice(2).filter((file) => !file.endsWith(".outline"));
const listings = files.filter((file) => file.endsWith("references.txt"));
run("bun", ["test/support/write-outlines.ts", ...files.filter((file) => !listings.includes(file))]);
run("bun", ["test/support/write-references.ts", ...listings]);
