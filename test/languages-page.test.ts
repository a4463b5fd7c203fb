import { expect, test } from "bun:test";
import { languages } from "#languages";
import { tableOfManifests, tableOfPage } from "./support/languages-table.ts";

test("docs/languages.md agrees with the manifests (`bun test/support/languages-table.ts` rewrites its table)", () => {
  expect(tableOfPage()).toBe(tableOfManifests());
});

test("no two languages claim one name, extension, file name or interpreter", () => {
  for (const field of ["aliases", "extensions", "filenames", "interpreters"]) {
    const claims = languages.flatMap((language) => {
      const words = field === "aliases" ? [language.id, ...language.aliases] : language[field];
      return [...new Set(words.map((word) => word.toLowerCase()))];
    });
    expect(claims.filter((word, index) => claims.indexOf(word) !== index)).toEqual([]);
  }
});
