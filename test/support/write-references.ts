import { readFileSync, writeFileSync } from "node:fs";
import { factsOf, renderReferences, samplesIn } from "./references.ts";

for (const listing of process.argv.slice(2)) {
  const samples = samplesIn(readFileSync(listing, "utf8")).map(
    ({ file, text }) => `=== ${file}\n${text}---\n${renderReferences(factsOf(file, text))}`,
  );
  writeFileSync(listing, samples.join(""));
  console.log(samples.join(""));
}
