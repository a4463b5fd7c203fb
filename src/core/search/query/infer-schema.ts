import type { Grammar } from "../../language/grammar.ts";
import { NodeTypes } from "../../syntax/node-types/node-types.ts";
import type { AnalyzedRule } from "./analyze-query.ts";
import { captureTypes } from "./capture-types.ts";
import { compileQuery } from "./compile-query.ts";

export type JsonSchema = Record<string, unknown>;

const count = { type: "integer", minimum: 0 };
const text = { type: "string" };
const position = { $ref: "#/$defs/position" };

const definitions = {
  position: { type: "object", properties: { row: count, column: count }, required: ["row", "column"] },
  capture: {
    type: "object",
    properties: {
      name: text,
      text,
      startPosition: position,
      endPosition: position,
      startIndex: count,
      endIndex: count,
      match: count,
      pattern: count,
      parent: text,
      type: text,
      within: text,
      lineText: text,
    },
    required: ["name", "startPosition", "endPosition", "startIndex", "endIndex", "match", "pattern", "type"],
  },
};

/**
 * The JSON Schema of a query's matches, without running it: a list of `{pattern, captures}`, with the captures
 * by name. An optional capture is not required, a repeated one is an array, and `x-nodeTypes` lists what it
 * can hold, where that is known. Throws `InvalidQuery`.
 */
export function inferSchema(grammar: Grammar, source: string): JsonSchema {
  const query = compileQuery(grammar, source);
  query.delete();
  const patterns = query.rules.map((rule) => matchSchema(NodeTypes.of(grammar), rule));
  return {
    $schema: "https://json-schema.org/draft/2020-12/schema",
    title: `Matches of a ${grammar.manifest.name} query`,
    type: "array",
    items: patterns.length > 1 ? { oneOf: patterns } : (patterns[0] ?? false),
    $defs: definitions,
  };
}

function matchSchema(nodeTypes: NodeTypes, { index, written, root, steps }: AnalyzedRule): JsonSchema {
  const names = steps.flatMap(({ test }) => test ?? []);
  const parts = [root, ...names].map((part) => captureTypes(nodeTypes, part));
  const properties = [...written.counts].map(([name, { max }]): [string, JsonSchema] => {
    const sets = parts.filter((part) => part.has(name)).map((part) => part.get(name));
    const types = sets.includes(undefined) ? undefined : new Set(sets.flatMap((set) => [...(set ?? [])]));
    const one = { $ref: "#/$defs/capture", "x-nodeTypes": types && [...types].sort() };
    return [name, max > 1 ? { type: "array", items: one, minItems: 1 } : one];
  });
  // Of names that differ only in case, a match has just one as a key.
  const spellings = new Map<string, number>();
  for (const [name] of properties) spellings.set(name.toUpperCase(), (spellings.get(name.toUpperCase()) ?? 0) + 1);
  const required = [...written.counts]
    .filter(([name, { min }]) => min > 0 && spellings.get(name.toUpperCase()) === 1)
    .map(([name]) => name);
  return {
    type: "object",
    properties: { pattern: { const: index }, captures: { type: "object", ...propertiesOf(properties), required } },
    required: ["pattern", "captures"],
  };
}

/** PowerShell cannot read an object with two keys that differ only in case, so such a key goes in one of its own. */
function propertiesOf(entries: [string, JsonSchema][]): JsonSchema {
  const first = new Map<string, [string, JsonSchema]>();
  const others: JsonSchema[] = [];
  for (const entry of entries) {
    const folded = entry[0].toUpperCase();
    if (first.has(folded)) others.push({ properties: Object.fromEntries([entry]) });
    else first.set(folded, entry);
  }
  return { properties: Object.fromEntries(first.values()), allOf: others.length > 0 ? others : undefined };
}
