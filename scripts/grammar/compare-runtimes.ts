// Runs our build of the runtime and the published one on the same texts. They must give the same trees and matches.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type * as TreeSitter from "web-tree-sitter";
import { type Parser, Query, type QueryOptions, type Tree } from "web-tree-sitter";
import type { Grammar } from "../../src/core/language/grammar.ts";
import { differences, treeEdits } from "../../src/core/syntax/editing/text-edits.ts";
import { freedScanners } from "../../src/core/syntax/runtime.ts";
import { readAsset } from "../../src/host/read-asset.ts";
import { fromRoot } from "../build/root.ts";

/** The CommonJS build is a second copy of the binding, and so has a runtime of its own. */
const published: typeof TreeSitter = createRequire(import.meta.url)("web-tree-sitter");
await published.Parser.init({
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: object, module: object) => void): void {
    const module = new WebAssembly.Module(
      readFileSync(fromRoot("node_modules", "web-tree-sitter", "web-tree-sitter.wasm")),
    );
    const instance = new WebAssembly.Instance(module, imports);
    const calloc = instance.exports.calloc as (count: number, size: number) => number;
    // As in runtime/heap.c. Otherwise CMake's trees depend on what was parsed before.
    Object.assign(imports.env ?? {}, { malloc: (size: number): number => calloc(1, size) });
    done(instance, module);
  },
});

/** A language in one runtime. */
export interface Side {
  parser: Parser;
  queries: Query[];
}

/** A language in our runtime and in the published one, with its own rules and the given queries. */
export function bothSides(grammar: Grammar, more: string[] = []): [ours: Side, theirs: Side] {
  const language = published.Language.loadSync(new WebAssembly.Module(readAsset(`${grammar.manifest.id}.wasm`)));
  const sources = [...["scm", "references.scm", "details.scm"].map((name) => grammar.readText(name)), ...more];
  return [
    { parser: grammar.parser, queries: sources.map((source) => new Query(grammar.language, source)) },
    {
      parser: new published.Parser().setLanguage(language),
      queries: sources.map((source) => new published.Query(language, source)),
    },
  ];
}

/** Gives nothing if error recovery goes round in circles. */
export function parseWith({ parser }: Side, text: string, edited?: Tree): Tree | null {
  let furthest = 0;
  let idle = 0;
  const tree = parser.parse((index) => text.slice(index, index + 5000), edited, {
    progressCallback: ({ currentOffset }) => {
      idle = currentOffset > furthest ? 0 : idle + 1;
      furthest = Math.max(furthest, currentOffset);
      return idle > 1000 + text.length / 10;
    },
  });
  if (!tree) parser.reset();
  return tree;
}

function describeNodes(tree: Tree, lines: string[]): void {
  const cursor = tree.walk();
  for (let depth = 0; depth >= 0; ) {
    const { grammarId, parseState, hasError, isExtra, descendantCount, namedChildCount } = cursor.currentNode;
    const { nodeType, currentFieldId, startIndex, endIndex, startPosition: start, endPosition: end } = cursor;
    const place = [startIndex, endIndex, start.row, start.column, end.row, end.column];
    const counts = [descendantCount, namedChildCount];
    lines.push(`${[depth, nodeType, grammarId, currentFieldId, place, parseState, hasError, isExtra, counts]}`);
    if (cursor.gotoFirstChild()) depth++;
    else while (depth >= 0 && !cursor.gotoNextSibling()) depth = cursor.gotoParent() ? depth - 1 : -1;
  }
  cursor.delete();
}

function describeMatches(query: Query, tree: Tree, options: QueryOptions, lines: string[]): void {
  for (const { patternIndex, captures } of query.matches(tree.rootNode, options)) {
    const nodes = captures.map(({ name, node }) => `@${name} ${node.type} ${node.startIndex}-${node.endIndex}`);
    lines.push(`pattern ${patternIndex} ${nodes.join(" ")}`);
  }
}

/** All that a side makes of some versions of a text: of each alone, and of each as an edit of the first. */
function describe(side: Side, [first = "", ...later]: string[]): string[] {
  const lines: string[] = [];
  const add = (tree: Tree | null, { length }: string): void => {
    if (!tree) return void lines.push("no tree");
    describeNodes(tree, lines);
    const middle = { startIndex: length >> 2, endIndex: length >> 1 };
    for (const query of side.queries) {
      for (const options of [{}, middle, { maxStartDepth: 2 }]) describeMatches(query, tree, options, lines);
    }
  };
  const original = parseWith(side, first);
  add(original, first);
  for (const text of later) {
    const edited = original?.copy();
    for (const edit of treeEdits(first, text, differences(first, text))) edited?.edit(edit);
    for (const base of [undefined, edited]) {
      const tree = parseWith(side, text, base);
      add(tree, text);
      if (tree && base) lines.push(JSON.stringify(base.getChangedRanges(tree)));
      tree?.delete();
    }
    edited?.delete();
  }
  original?.delete();
  return lines;
}

/** The first difference between the runtimes on a text and its later versions, if there is one. */
export function firstDifference([ours, theirs]: [Side, Side], versions: string[]): string | undefined {
  const freed = freedScanners();
  const got = describe(ours, versions);
  // The published runtime would never return.
  if (freedScanners() > freed) return undefined;
  const wanted = describe(theirs, versions);
  const index = (got.length > wanted.length ? got : wanted).findIndex((_, at) => got[at] !== wanted[at]);
  return index < 0 ? undefined : `ours: ${got[index]}; published: ${wanted[index]}`;
}

const junk = ["(", ")", "{", "}", "[", '"', "'", "\n", "\r\n", " ", "😀", "é", "\0", "\ufeff", "<", "#", ";", "\\"];

/** A text with something typed into it, a stretch deleted, or its end cut off. */
export function damaged(text: string, below: (limit: number) => number): string {
  const at = below(text.length + 1);
  const rest = [junk[below(junk.length)] + text.slice(at), text.slice(at + 1 + below(40)), ""];
  return text.slice(0, at) + rest[below(rest.length)];
}
