// Rebuilds a patched or rewritten grammar, or the runtime. docs/patching-a-grammar.md describes the steps.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { type Manifest, readManifests } from "./build/manifests.ts";
import { fromRoot } from "./build/root.ts";
import { run } from "./build/run.ts";
import { installCorpus } from "./corpus/install.ts";
import { buildGrammar } from "./grammar/build-grammar.ts";
import { buildRuntime, runtimeFolder } from "./grammar/build-runtime.ts";
import { copyOwnSources, ownSources } from "./grammar/own-sources.ts";
import { copyRuntimeSource } from "./grammar/runtime-source.ts";
import { checkOut, copyPackage, savePatch, scratchFolder, unsavedEdits } from "./grammar/scratch.ts";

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
if (positionals.length === 0) fail("Usage: npm run grammar -- <language | runtime>... [--edit | --save] [--discard]");

interface Patched {
  scratch: string;
  patch: string;
  copySource(scratch: string): void;
  build(scratch: string): void;
}

const manifests = readManifests();

const runtime: Patched = {
  scratch: scratchFolder("web-tree-sitter"),
  patch: join(runtimeFolder, "runtime.patch"),
  copySource: copyRuntimeSource,
  build: buildRuntime,
};

function patchedGrammar(manifest: Manifest): Patched {
  const { id } = manifest;
  const { grammar: pinned } = manifest;
  if (pinned.package === undefined) fail(`grammars/${id} has neither a package nor a parser folder`);
  const { package: name, version, wasm } = pinned;
  const published = (): string =>
    version ? installCorpus({ registry: "npm", name, version }) : fromRoot("node_modules", name);
  // The languages of one package share one patch, in the folder of any of them.
  const patches = manifests.filter(({ grammar }) => grammar.package === name).map(patchPath);
  return {
    scratch: scratchFolder(name),
    patch: patches.find((path) => existsSync(path)) ?? patchPath(manifest),
    copySource: (scratch) => copyPackage(published(), scratch),
    build(scratch) {
      if (wasm.startsWith(".")) buildGrammar(manifest, scratch);
      else fail(`In grammars/${id}/manifest.json, set grammar.wasm to a file in that folder, such as "./${id}.wasm"`);
    },
  };
}

function editOrBuild(id: string, { scratch, patch, copySource, build }: Patched): void {
  if (values.save) {
    if (!existsSync(scratch)) fail("There is nothing to save: start with --edit");
    savePatch(scratch, patch);
  } else {
    if (!values.discard && unsavedEdits(scratch)) fail(`${scratch} has edits: add --save or --discard`);
    checkOut(scratch, () => copySource(scratch), patch);
  }

  if (values.edit) console.log(`Edit ${scratch}, then: npm run grammar -- ${id} --save`);
  else build(scratch);
}

for (const id of positionals) {
  if (id === "runtime") {
    editOrBuild(id, runtime);
    continue;
  }
  const manifest = manifests.find((candidate) => candidate.id === id) ?? fail(`There is no folder grammars/${id}`);
  if (!existsSync(ownSources(manifest))) editOrBuild(id, patchedGrammar(manifest));
  else if (values.edit || values.save) fail(`Edit grammars/${id}/parser/ in place, then: npm run grammar -- ${id}`);
  else buildGrammar(manifest, copyOwnSources(manifest));
}
run("bun", ["scripts/generate.ts"]);
