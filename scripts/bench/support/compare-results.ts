// Checks that loraxd and ast-grep found comparable things.
import type { ParseResult, QueryResult } from "../../../src/services/protocol/results.ts";

export function jsonLines<Line>(output: string): Line[] {
  return output
    .split("\n")
    .filter((line) => line !== "")
    .map((line) => JSON.parse(line));
}

interface OutlineItem {
  name: string;
  symbolType: string;
  members?: OutlineItem[];
}

/** How many functions, methods and classes each tool names, and the share of ast-grep's that loraxd names too. */
export function compareOutlines(ours: string, theirs: string): { ours: number; theirs: number; shared: number } {
  const kinds = ["function", "method", "constructor", "class"];
  const segments = jsonLines<ParseResult>(ours).flatMap(({ file, segments }) =>
    segments.map((one) => ({ file, ...one })),
  );
  const ourNames = new Set(segments.map(({ file, name }) => `${file} ${name}`));
  const theirNames = jsonLines<{ path: string; items: OutlineItem[] }>(theirs).flatMap(({ path, items }) =>
    items
      .flatMap((item) => [item, ...(item.members ?? [])])
      .filter(({ symbolType }) => kinds.includes(symbolType))
      // Of Ruby's `Gem::Source` and `self.load`, loraxd gives the first part as the parent.
      .map(({ name }) => `${path} ${name.replace(/^[\w:]*(?:::|\.)(?=.)/, "")}`),
  );
  return {
    ours: segments.filter(({ type }) => kinds.includes(type)).length,
    theirs: theirNames.length,
    shared: theirNames.filter((name) => ourNames.has(name)).length / theirNames.length,
  };
}

interface AstGrepMatch {
  file: string;
  /** The first is the node that the rule's `has` found. */
  metaVariables: { multi: { secondary: [{ range: { start: { line: number; column: number } } }] } };
}

/** The called names that only one of the tools matched, and how many both did. */
export function compareCalls(ours: QueryResult[], theirs: string): { both: number; differences: string[] } {
  const ourPlaces = new Set(
    ours.flatMap(({ file, queryResults }) =>
      queryResults.map(({ startPosition: { row, column } }) => `${file}:${row + 1}:${column + 1}`),
    ),
  );
  const theirPlaces = new Set(
    jsonLines<AstGrepMatch>(theirs).map(({ file, metaVariables }) => {
      const { line, column } = metaVariables.multi.secondary[0].range.start;
      return `${file}:${line + 1}:${column + 1}`;
    }),
  );
  const onlyOurs = [...ourPlaces].filter((place) => !theirPlaces.has(place));
  const onlyTheirs = [...theirPlaces].filter((place) => !ourPlaces.has(place));
  return {
    both: ourPlaces.size - onlyOurs.length,
    differences: [...onlyOurs.map((at) => `only loraxd: ${at}`), ...onlyTheirs.map((at) => `only ast-grep: ${at}`)],
  };
}
