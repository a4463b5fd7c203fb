import { readFileSync } from "node:fs";
import { isCollection, isMap, isNode, isPair, isScalar, LineCounter, parseAllDocuments } from "yaml";
import type { Located, Reference, Verdict } from "../reference.ts";

/** Where the last of a value's own text ends. A block's range takes in the comments after it. */
function endOf(node: unknown): number {
  if (isPair(node)) return Math.max(endOf(node.key), endOf(node.value));
  if (isCollection(node) && !node.flow) return endOf(node.items.at(-1));
  return isNode(node) ? (node.range?.[1] ?? 0) : 0;
}

function read(file: string): Verdict {
  const text = readFileSync(file, "utf8");
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(text, { lineCounter, uniqueKeys: false });
  if (documents.some(({ errors }) => errors.length > 0)) return { valid: false };
  const lineAt = (index: number): number => lineCounter.linePos(index).line;
  const keysOf = (node: unknown, levels: number): Located[] =>
    (isMap(node) && levels > 0 ? node.items : []).flatMap((pair) => {
      if (!isScalar(pair.key)) return [];
      let end = endOf(pair);
      while (/\s/.test(text[end - 1] ?? "")) end--;
      const own = {
        name: pair.key.source ?? "",
        startLine: lineAt(pair.key.range?.[0] ?? 0),
        endLine: lineAt(end - 1),
      };
      return [own, ...keysOf(pair.value, levels - 1)];
    });
  return { valid: true, definitions: documents.flatMap(({ contents }) => keysOf(contents, 2)) };
}

export const reference: Reference = {
  corpora: [
    { registry: "debian", name: "ansible", version: "7.7.0+dfsg-3+deb12u1" },
    { registry: "debian-source", name: "symfony", version: "5.4.53+dfsg-0+deb12u1" },
  ],
  extensions: [".yaml", ".yml"],
  types: ["property"],
  oracle: { name: "the npm package `yaml`", read: (files) => files.map(read) },
};
