import type { Budget } from "../budget.ts";
import { outerFirst } from "../facts/draft.ts";
import type { Definition, Outline } from "../facts/record.ts";
import type { Engine } from "../language/engine.ts";
import type { ParsedSource } from "../syntax/parse.ts";
import { eachProgram, embeddingOf, languagesIn } from "./each-program.ts";
import { cellAt } from "./piece.ts";

/** What `outlineOf` gives for a file and for the scripts in it, as one outline. A template's expressions define nothing. */
export function withEmbeddedOutlines(
  engine: Engine,
  host: ParsedSource,
  budget: Budget,
  outlineOf: (parsed: ParsedSource) => Outline,
): Outline {
  const own = outlineOf(host);
  if (!host.grammar.hooks.embedded) return own;
  const { lines } = host;
  const { cells } = embeddingOf(host);
  const outlines = [own];
  const warnings = eachProgram(
    engine,
    host,
    budget,
    (parsed, program) => {
      const outline = outlineOf(parsed);
      for (const definition of allOf(outline)) {
        const { start, end } = program.toFile(definition);
        const nameSpan = program.toFile(definition.nameSpan);
        const [startLine, endLine] = [lines.rowOf(start) + 1, lines.rowOf(Math.max(start, end - 1)) + 1];
        const namePosition = lines.positionOf(nameSpan.start);
        Object.assign(definition, { start, end, nameSpan, namePosition, startLine, endLine });
        definition.cell = cellAt(cells, start);
      }
      outlines.push(outline);
      return outline.warnings;
    },
    (_, { context }) => context === undefined,
  );
  return { ...joined(outlines), warnings: [...own.warnings, ...warnings], embedded: languagesIn(host), cells };
}

const allOf = ({ definitions, extras = [] }: Omit<Outline, "warnings">): Definition[] => definitions.concat(extras);

function joined(outlines: readonly Outline[]): Omit<Outline, "warnings"> {
  const parents = new Map<Definition, Definition | undefined>();
  for (const all of outlines.map(allOf)) for (const each of all) parents.set(each, all[each.parent ?? -1]);
  const definitions = outlines.flatMap((outline) => outline.definitions).sort(outerFirst);
  const extras = outlines[0]?.extras && outlines.flatMap((outline) => outline.extras ?? []).sort(outerFirst);
  const all = allOf({ definitions, extras });
  const indexes = new Map<Definition | undefined, number>(all.map((definition, index) => [definition, index]));
  for (const definition of all) definition.parent = indexes.get(parents.get(definition));
  return { definitions, extras };
}
