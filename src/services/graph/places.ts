// The resolver's findings as the protocol gives them.
import { toSegments } from "../../core/facts/segments.ts";
import type { Segment } from "../../core/model.ts";
import { remembered } from "../../core/resolve/files.ts";
import type { Defined, Unit } from "../../core/resolve/unit.ts";
import type { PlacedDefinition, Reference } from "./model.ts";
import type { Found } from "./references.ts";

export function placeDefinitions(definitions: readonly Defined[]): PlacedDefinition[] {
  const segments = new Map<Unit, Map<Defined | undefined, Segment>>();
  return definitions.map((each) => {
    const { unit, namePosition } = each;
    const own = remembered(
      segments,
      unit,
      () => new Map(toSegments(unit.all).map((segment, index) => [unit.all[index], segment])),
    );
    return {
      file: unit.file,
      line: namePosition.row + 1,
      column: namePosition.column + 1,
      language: unit.language.id,
      ...(own.get(each) as Segment),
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
  const place = { file: unit.file, line, column, startIndex: start, endIndex: end };
  const within = unit.within(start)?.qualifiedName;
  return { ...place, name, receiver, kind, within, certainty, depth, target: target && targetOf(target) };
}
