// Rebuilds a patched or rewritten grammar. docs/patching-a-grammar.md describes the steps.
import { existsSync } from "node:fs";
import { parseArgs } from "node:util";
import { type Manifest, readManifests } from "./build/manifests.ts";
import { fromRoot } from "./build/root.ts";
import { run } from "./build/run.ts";
import { buildGrammar } from "./grammar/build-grammar.ts";
import { copyOwnSources, ownSources } from "./grammar/own-sources.ts";
import { checkOut, savePatch, scratchFolder, unsavedEdits } from "./grammar/scratch.ts";

function fail(message: string): never {
  console.error(message);
  process.exit(2);
}

function patchPath({ id }: Manifest): string {
  return fromRoot("grammars", id, "grammar.patch");
}

const { values, positionals } = parseArgs({
  options: { edit: { type: "boolean" }, save: { type: "boolean" }, discard: { type: "boolean" } },
  allowPositionals: true,
});
if (positionals.length === 0) fail("Usage: npm run grammar -- <language>... [--edit | --save] [--discard]");

const manifests = readManifests();
for (const id of positionals) {
  const manifest = manifests.find((candidate) => candidate.id === id) ?? fail(`There is no folder grammars/${id}`);
  if (existsSync(ownSources(manifest))) {
    if (values.edit || values.save) fail(`Edit grammars/${id}/parser/ in place, then: npm run grammar -- ${id}`);
    buildGrammar(manifest, copyOwnSources(manifest));
    continue;
  }
  const { package: name, wasm } = manifest.grammar;
  // The languages of one package share one patch, in the folder of any of them.
  const patches = manifests.filter(({ grammar }) => grammar.package === name).map(patchPath);
  const patch = patches.find((path) => existsSync(path)) ?? patchPath(manifest);
  const scratch = scratchFolder(name);

  if (values.save) {
    if (!existsSync(scratch)) fail("There is nothing to save: start with --edit");
    savePatch(scratch, patch);
  } else {
    if (!values.discard && unsavedEdits(scratch)) fail(`${scratch} has edits: add --save or --discard`);
    checkOut(name, scratch, patch);
  }

  if (values.edit) console.log(`Edit ${scratch}, then: npm run grammar -- ${id} --save`);
  else if (wasm.startsWith(".")) buildGrammar(manifest, scratch);
  else fail(`In grammars/${id}/manifest.json, set grammar.wasm to a file in that folder, such as "./${id}.wasm"`);
}
run("bun", ["scripts/generate.ts"]);
