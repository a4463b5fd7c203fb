import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { ownSources } from "../../grammar/own-sources.ts";
import { type Manifest, manifestPath } from "../manifests.ts";
import { fromRoot } from "../root.ts";
import { bundledPackages, readPackage } from "./bundled-packages.ts";

/** Someone else's work that the executable holds. */
export interface Component {
  title: string;
  /** Lines such as `Licence: MIT`. */
  facts: string[];
  /** The files that hold its licence and notices. */
  files: string[];
}

export function components(manifests: Manifest[]): Component[] {
  return [
    bunComponent(),
    runtimeComponent(),
    ...manifests.flatMap(grammarComponent),
    ...bundledPackages().map(packageComponent),
    codiconsComponent(),
    ...["MIT", "Apache-2.0", "LGPL-2.0", "LGPL-2.1"].map((id) => ({
      title: `The ${id} licence`,
      facts: [],
      files: [keptText(id)],
    })),
  ];
}

function keptText(name: string): string {
  return fromRoot("licenses", `${name}.txt`);
}

function bunComponent(): Component {
  return {
    title: `Bun ${readPackage(fromRoot("node_modules", "bun")).version}`,
    facts: ["Licence: MIT, with libraries under other licences", "Source: https://github.com/oven-sh/bun"],
    files: [fromRoot("licenses", "bun.txt"), fromRoot("node_modules", "bun-types", "docs", "project", "license.mdx")],
  };
}

function runtimeComponent(): Component {
  const folder = fromRoot("node_modules", "web-tree-sitter");
  return {
    title: `tree-sitter's runtime, from web-tree-sitter ${readPackage(folder).version}, with parts of ICU and wasi-libc`,
    facts: [
      "Licence: MIT, with libraries under other licences",
      "Source: https://github.com/tree-sitter/tree-sitter",
      "Modified: loraxd patches the runtime; see runtime/",
    ],
    files: [join(folder, "LICENSE"), keptText("icu"), keptText("wasi-libc")],
  };
}

/** Monaco ships this font, and leaves it out of its own notices. */
function codiconsComponent(): Component {
  const title = "Codicons, the icon font in monaco-editor, by Microsoft Corporation, unmodified";
  return { ...packageComponent(fromRoot("node_modules", "@vscode", "codicons")), title };
}

function grammarComponent(manifest: Manifest): Component | [] {
  const { grammar } = manifest;
  if (grammar.package === undefined) return [];
  const { package: name, version = readPackage(fromRoot("node_modules", name)).version } = grammar;
  const facts = [`Licence: ${grammar.license}`, `Source: ${grammar.source}`];
  const change = existsSync(ownSources(manifest)) ? "rewrites" : "patches";
  if (grammar.wasm.startsWith(".")) facts.push(`Modified: loraxd ${change} this grammar; see grammars/${manifest.id}/`);
  const notice = manifestPath(manifest, "./NOTICE");
  return {
    title: `${manifest.name} grammar, from ${name} ${version}`,
    facts,
    files: [manifestPath(manifest, grammar.licenseFile), ...(existsSync(notice) ? [notice] : [])],
  };
}

function packageComponent(folder: string): Component {
  const { name, version, license = "not stated", author, repository } = readPackage(folder);
  const facts = [`Licence: ${license}`];
  if (repository) facts.push(`Source: ${typeof repository === "string" ? repository : repository.url}`);
  const files = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && /^(?:licen[cs]e|copying|notice|third-?party)(?!.*\.js$)/i.test(entry.name))
    .map((entry) => join(folder, entry.name))
    .sort();
  // A package that ships no text gets the one kept under its name, or else the standard one, under its author's name.
  const kept = [name.replace("@", "").replace("/", "-"), license].map(keptText).find((path) => existsSync(path));
  if (files.length === 0 && kept) {
    if (author) facts.push(`Author: ${typeof author === "string" ? author : author.name}`);
    files.push(kept);
  }
  return { title: `${name} ${version}`, facts, files };
}
