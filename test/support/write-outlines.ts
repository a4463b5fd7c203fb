import { writeFileSync } from "node:fs";
import { outlineFile, renderOutline } from "./engine.ts";

for (const file of process.argv.slice(2)) {
  const rendered = renderOutline(outlineFile(file));
  writeFileSync(`${file}.outline`, rendered);
  console.log(`${file}\n${rendered}`);
}
