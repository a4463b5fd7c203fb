import type { Budget } from "../budget.ts";
import type { Engine } from "../language/engine.ts";
import type { Diagnostic, Warning } from "../model.ts";
import { diagnosticsOf } from "../syntax/diagnostics.ts";
import type { ParsedSource } from "../syntax/parse.ts";
import { unparsedWarnings } from "../syntax/unparsed.ts";
import { eachProgram, embeddingOf } from "./each-program.ts";
import { cellAt } from "./piece.ts";

/**
 * A file's own syntax errors with those of the code in it, in order, and a warning about code that was not judged.
 * With `strict`, code that may be a template is judged too.
 */
export function withEmbeddedDiagnostics(
  engine: Engine,
  host: ParsedSource,
  budget: Budget,
  { strict = false } = {},
): { diagnostics: Diagnostic[]; warnings: Warning[] } {
  const diagnostics = diagnosticsOf(host, budget);
  const { cells } = embeddingOf(host);
  const warnings = eachProgram(engine, host, budget, (parsed, program) => {
    if (!strict && program.pieces.every(({ mayBeTemplate }) => mayBeTemplate)) return unparsedWarnings(parsed);
    for (const { message: said, startIndex, endIndex } of diagnosticsOf(parsed, budget)) {
      if (!strict && program.pieceAt(startIndex)?.mayBeTemplate) continue;
      const { start, end } = program.toFile({ start: startIndex, end: endIndex });
      const extent = host.lines.extentOf({ startIndex: start, endIndex: end });
      const { row, column } = extent.startPosition;
      // An error may start in the code that was put around a piece, which the file does not show.
      const near = `near "${host.text
        .slice(start, Math.min(end, start + 40))
        .split(/[\r\n]/)[0]
        ?.trim()}"`;
      const message = program.pieceAt(startIndex) ? said : said.replace(/near ".*/, () => near);
      diagnostics.push({ message, line: row + 1, column: column + 1, ...extent, cell: cellAt(cells, start) });
    }
    return [];
  });
  return { diagnostics: diagnostics.sort((a, b) => a.startIndex - b.startIndex), warnings };
}
