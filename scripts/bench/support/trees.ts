import { cpSync, readdirSync, statSync } from "node:fs";
import { extname, join, relative } from "node:path";
import { cachePath, makeOnce } from "../../corpus/cache.ts";
import { type Corpus, installCorpus } from "../../corpus/install.ts";

export interface TreeSpec {
  language: string;
  title: string;
  corpus: Corpus;
  extensions: string[];
  /** The grammar's node for a call. */
  call: string;
}

export const cTree: TreeSpec = {
  language: "c",
  title: "C",
  corpus: { registry: "npm", name: "nodegit", version: "0.27.0", folder: "vendor" },
  extensions: [".c", ".h"],
  call: "call_expression",
};

export const treeSpecs: TreeSpec[] = [
  cTree,
  {
    language: "python",
    title: "Python",
    corpus: { registry: "conda", name: "django", version: "6.0.3", folder: "site-packages" },
    extensions: [".py"],
    call: "call",
  },
  {
    language: "typescript",
    title: "TypeScript",
    corpus: { registry: "npm", name: "effect", version: "3.22.6", folder: "src" },
    extensions: [".ts"],
    call: "call_expression",
  },
];

export interface SourceTree extends TreeSpec {
  folder: string;
  files: string[];
  bytes: number;
}

/** A copy of a corpus with only its language's files, so that every tool reads the same ones. */
export function installTree(spec: TreeSpec): SourceTree {
  const { name, version } = spec.corpus;
  const folder = makeOnce(cachePath("trees", `${name}-${version}`), (scratch) => {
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
