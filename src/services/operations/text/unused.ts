import type { Kept, PlacedDefinition } from "../../graph/model.ts";
import { type Paint, place } from "./paint.ts";

export function unusedLine(definition: PlacedDefinition, paint: Paint): string {
  const { type, qualifiedName, lineCount } = definition;
  const size = paint("dim", `(${lineCount} ${lineCount === 1 ? "line" : "lines"})`);
  return `${place(definition, paint)} ${paint("cyan", type)} ${paint("bold", qualifiedName)} ${size}`;
}

/** One line, or none if nothing was kept. */
export function keptNote(kept: readonly Kept[]): string[] {
  const counts = kept.map(({ reason, count }) => `${count} ${reason}`);
  return counts.length > 0 ? [`not used here, but perhaps needed: ${counts.join(", ")}`] : [];
}
