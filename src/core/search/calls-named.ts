// The calls of one name need only the definitions that mention it.
import type { Budget } from "../budget.ts";
import { outlineParsed } from "../facts/outline.ts";
import { type Call, callsIn } from "../facts/references/calls.ts";
import { readReferences } from "../facts/references/read-references.ts";
import type { Engine } from "../language/engine.ts";
import type { LanguageManifest } from "../language/manifest.ts";
import type { Warning } from "../model.ts";
import type { Focus, Origin } from "../syntax/excerpt.ts";
import type { ParsedSource } from "../syntax/parse.ts";
import { unseenWarnings } from "../syntax/unparsed.ts";
import { literalPlaces } from "./query/required-literals.ts";

/** Whatever declares the name, and so decides whether it is called, mentions it too. */
export function focusOnName(name: string, manifest: LanguageManifest): Focus {
  const placesIn = literalPlaces([
    [{ texts: [name], ignoreCase: manifest.ignoreCase, isIdentifier: /^\w+$/.test(name) }],
  ]);
  return { key: `name ${name}`, positionsIn: (text) => placesIn(text, manifest), needsWhole: () => false };
}

/** The calls in a source, or in an excerpt of it, whose names end with `name` in any letter case. */
export function callsNamed(
  engine: Engine,
  parsed: ParsedSource,
  { lines, restore }: Origin,
  name: string,
  budget: Budget,
): { calls: Call[]; embedded?: string[]; warnings: Warning[] } {
  const { definitions, warnings, cells, embedded } = outlineParsed(engine, parsed, budget);
  const { references, unseen } = readReferences(engine, parsed, definitions, budget);
  const ending = name.toLowerCase();
  const calls = callsIn({ references, definitions, cells }, (called) => called.toLowerCase().endsWith(ending)).map(
    (call) => {
      const [startIndex, endIndex] = [restore(call.startIndex), restore(call.endIndex)];
      const { row, column } = lines.positionOf(startIndex);
      return { ...call, line: row + 1, column: column + 1, startIndex, endIndex };
    },
  );
  const hidden = unseen.map(({ start, end }) => ({ start: restore(start), end: restore(end) }));
  return { calls, embedded, warnings: [...warnings, ...unseenWarnings({ ...parsed, lines }, hidden)] };
}
