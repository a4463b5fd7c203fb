import { cpSync, readdirSync, statSync } from "node:fs";
import { extname, join, relative } from "node:path";
import { cachePath, makeOnce } from "../../corpus/cache.ts";
import { type Corpus, installCorpus } from "../../corpus/install.ts";

interface Selection {
  corpus: Corpus;
  extensions: string[];
}

export interface TreeSpec extends Selection {
  language: string;
  title: string;
  /** The grammar's node for a call, and its field for the name. */
  call: { node: string; field: string };
  /** How many times faster than ast-grep a first outline should be, and a first query with a rare literal. */
  targets: { outline: number; rare: number };
}

export const cTree: TreeSpec = {
  language: "c",
  title: "C",
  corpus: { registry: "npm", name: "nodegit", version: "0.27.0", folder: "vendor" },
  extensions: [".c", ".h"],
  call: { node: "call_expression", field: "function" },
  targets: { outline: 1.3, rare: 3 },
};

export const treeSpecs: TreeSpec[] = [
  cTree,
  {
    language: "python",
    title: "Python",
    corpus: { registry: "conda", name: "django", version: "6.0.3", folder: "site-packages" },
    extensions: [".py"],
    call: { node: "call", field: "function" },
    targets: { outline: 1.3, rare: 4 },
  },
  {
    language: "typescript",
    title: "TypeScript",
    corpus: { registry: "npm", name: "effect", version: "3.22.6", folder: "src" },
    extensions: [".ts"],
    call: { node: "call_expression", field: "function" },
    targets: { outline: 1.3, rare: 4 },
  },
];

/** Only for the comparison with ast-grep. */
export const moreTreeSpecs: TreeSpec[] = [
  {
    language: "go",
    title: "Go",
    corpus: { registry: "debian", name: "golang-golang-x-tools-dev", version: "1:0.5.0+ds-1" },
    extensions: [".go"],
    call: { node: "call_expression", field: "function" },
    targets: { outline: 1, rare: 4 },
  },
  {
    language: "java",
    title: "Java",
    corpus: { registry: "debian-source", name: "guava-libraries", version: "31.1-1", folder: "guava/src" },
    extensions: [".java"],
    call: { node: "method_invocation", field: "name" },
    targets: { outline: 1, rare: 4 },
  },
  {
    language: "ruby",
    title: "Ruby",
    corpus: { registry: "debian", name: "libruby3.1", version: "3.1.2-7+deb12u1", folder: "usr/lib/ruby/3.1.0" },
    extensions: [".rb"],
    call: { node: "call", field: "method" },
    targets: { outline: 0.6, rare: 4 },
  },
];

export type SourceTree = TreeSpec & Installed;

interface Installed {
  folder: string;
  files: string[];
  bytes: number;
}

/** A copy of a corpus with only its language's files, so that every tool reads the same ones. */
export function installTree<Spec extends Selection>(spec: Spec): Spec & Installed {
  const { name, version } = spec.corpus;
  const folder = makeOnce(cachePath("trees", `${name}-${version}`.replace(/[^\w.-]+/g, "-")), (scratch) => {
    const corpus = installCorpus(spec.corpus);
    for (const file of filesIn(corpus).filter((path) => spec.extensions.includes(extname(path)))) {
      cpSync(file, join(scratch, "tree", relative(corpus, file)));
    }
    return join(scratch, "tree");
  });
  const files = filesIn(folder);
  return { ...spec, folder, files, bytes: files.reduce((total, file) => total + statSync(file).size, 0) };
}

function filesIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
}
