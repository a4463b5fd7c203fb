import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { manifestPath, readManifests } from "../scripts/build/manifests.ts";
import { components } from "../scripts/build/notices/components.ts";
import { fromRoot } from "../scripts/build/root.ts";
import { readAsset } from "../src/host/read-asset.ts";

const notices = new TextDecoder().decode(readAsset("notices.txt"));
const pinned = JSON.parse(readFileSync(fromRoot("package.json"), "utf8")).devDependencies;
const manifests = readManifests();

test.each(manifests.filter(({ grammar }) => grammar.package))(
  "the notices hold the licence of the $name grammar",
  (manifest) => {
    const { package: name, version = pinned[name], licenseFile, wasm } = manifest.grammar;
    const text = readFileSync(manifestPath(manifest, licenseFile), "utf8").replaceAll("\r\n", "\n").trim();
    expect(notices).toContain(`${manifest.name} grammar, from ${name} ${version}\n`);
    expect(notices).toContain(text);
    expect(notices.includes(` this grammar; see grammars/${manifest.id}/`)).toBe(wasm.startsWith("."));
  },
);

test("the notices name the runtimes and the bundled packages, and no build tool", () => {
  expect(notices).toContain(`\nBun ${pinned.bun}\n`);
  expect(notices).toContain("JavaScriptCore");
  for (const part of ["loraxd patches the runtime", "Unicode, Inc.", "Rich Felker"]) expect(notices).toContain(part);
  expect(notices).toContain("GNU LIBRARY GENERAL PUBLIC LICENSE");
  for (const name of ["web-tree-sitter", "fastest-levenshtein"])
    expect(notices).toContain(`\n${name} ${pinned[name]}\n`);
  expect(notices).not.toContain(`\n@biomejs/biome ${pinned["@biomejs/biome"]}\n`);
});

test("every component has a licence text", () => {
  expect(components(manifests).filter(({ files }) => files.length === 0)).toEqual([]);
});
