import { readFileSync, writeFileSync } from "node:fs";
import { readManifests } from "../../scripts/build/manifests.ts";
import { fromRoot } from "../../scripts/build/root.ts";

const page = fromRoot("docs", "languages.md");
const table = /^\| id \|.*\n(?:\|.*\n)+/m;

export function tableOfManifests() {
  const code = (words) => words.map((word) => `\`${word}\``).join(" ");
  const rows = readManifests().map(
    ({ id, extensions, filenames, stems, claims, types }) =>
      `| \`${id}\` | ${code([...new Set([...extensions, ...(claims?.extensions ?? []), ...filenames, ...stems.map((stem) => `${stem}.*`)])])} | ${types.join(", ")} |\n`,
  );
  return `| id | files | segment types |\n| --- | --- | --- |\n${rows.join("")}`;
}

export function tableOfPage() {
  return table.exec(readFileSync(page, "utf8"))?.[0];
}

if (import.meta.main) writeFileSync(page, readFileSync(page, "utf8").replace(table, tableOfManifests));
