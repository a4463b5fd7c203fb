import type { Budget } from "../budget.ts";
import type { Gathered } from "../facts/references/bind.ts";
import type { Engine } from "../language/engine.ts";
import { faultsOf } from "../syntax/faults.ts";
import type { ParsedSource } from "../syntax/parse.ts";
import type { Span } from "../text/blank.ts";
import { eachProgram } from "./each-program.ts";

/** Has `read` gather the names in each program of a file, and adds them to the file's own, at their places there. */
export function readEmbedded(
  engine: Engine,
  host: ParsedSource,
  budget: Budget,
  gathered: Gathered,
  read: (parsed: ParsedSource, into: Gathered, toFile: (span: Span) => Span) => void,
  unseen: Span[],
): void {
  eachProgram(
    engine,
    host,
    budget,
    (parsed, program) => {
      const toFile = (span: Span): Span => program.toFile(span);
      const inFile = (index: number): number => toFile({ start: index, end: index }).start;
      const definitionAt = {
        get: (index: number) => gathered.definitionAt.get(inFile(index)),
        has: (index: number) => gathered.definitionAt.has(inFile(index)),
      };
      const own: Gathered = {
        ...gathered,
        definitionAt,
        references: new Map(),
        imports: new Map(),
        locals: gathered.locals && [],
      };
      read(parsed, own, toFile);
      for (const reference of own.references.values()) {
        const isMadeUp = !program.pieceAt(reference.start) || !parsed.text.startsWith(reference.name, reference.start);
        const span = toFile(reference);
        // The record has no room for a name that is written with escapes.
        if (!isMadeUp && span.end - span.start !== reference.name.length) unseen.push(span);
        else if (!isMadeUp) gathered.references.set(span.start, { ...reference, ...span });
      }
      // Links hold these very objects.
      for (const sighted of own.imports.values())
        gathered.imports.set(inFile(sighted.start), Object.assign(sighted, toFile(sighted)));
      for (const local of own.locals ?? [])
        gathered.locals?.push({
          ...local,
          ...toFile(local),
          meant: local.meant === undefined ? undefined : inFile(local.meant),
        });
      // The outline has reported the errors in scripts, but has not read the template.
      if (program.pieces.every(({ context }) => context))
        for (const { startIndex, endIndex } of faultsOf(parsed.tree))
          unseen.push(toFile({ start: startIndex, end: endIndex }));
      return [];
    },
    (_, { isStyle }) => !isStyle,
  );
}
