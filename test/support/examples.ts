import { readFileSync } from "node:fs";
import { fromRoot } from "../../scripts/build/root.ts";

/** The fenced examples of one language in a page under docs/. */
export function examplesIn(page, language) {
  const blocks = readFileSync(fromRoot("docs", page), "utf8").matchAll(/^```(\w*)\n(.*?)^```/gms);
  return [...blocks].filter(([, named]) => named === language).map(([, , code]) => code);
}
