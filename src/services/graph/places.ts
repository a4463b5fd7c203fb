// The resolver's findings as the protocol gives them.
import { cellAt } from "../../core/embedded/piece.ts";
import { toSegments } from "../../core/facts/segments.ts";
import type { Segment } from "../../core/model.ts";
import type { Defined } from "../../core/resolve/unit.ts";
import { exportsFinder } from "../index/module-exports.ts";
import type { RunContext } from "../run/context.ts";
import type { PlacedDefinition, Reference } from "./model.ts";
import type { Found } from "./references.ts";

export async function placeDefinitions(
  definitions: readonly Defined[],
  context: RunContext,
): Promise<PlacedDefinition[]> {
  const segments = new Map<Defined | undefined, Segment>();
  const exportsOf = exportsFinder(context);
  for (const { file, path, language, all } of new Set(definitions.map(({ unit }) => unit))) {
    const exports = await exportsOf({ file, path, language: language.id });
    for (const [index, segment] of toSegments(exports?.apply(all) ?? all).entries()) segments.set(all[index], segment);
  }
  return definitions.map((each) => {
    const { unit, namePosition } = each;
    return {
      file: unit.file,
      line: namePosition.row + 1,
      column: namePosition.column + 1,
      language: unit.language.id,
      ...(segments.get(each) as Segment),
    };
  });
}

export function targetOf({ unit, namePosition, qualifiedName }: Defined): {
  file: string;
  line: number;
  qualifiedName: string;
} {
  return { file: unit.file, line: namePosition.row + 1, qualifiedName };
}

export function placeReference(found: Found): Reference {
  const { unit, line, column, start, end, name, receiver, use, certainty, depth, target } = found;
  const kind = use === "base" ? "type" : use === "variable" || use === "signature" ? "value" : use;
  const place = {
    file: unit.file,
    line,
    column,
    startIndex: start,
    endIndex: end,
    cell: cellAt(unit.facts.cells, start),
  };
  const within = unit.within(start)?.qualifiedName;
  return { ...place, name, receiver, kind, within, certainty, depth, target: target && targetOf(target) };
}
