import { diagnosticsOf } from "../../core/diagnostics.ts";
import { parseSource } from "../../core/parse.ts";
import { outlineParsed } from "../../core/segments/outline.ts";
import { toSegments } from "../../core/segments/to-segments.ts";
import type { Document } from "../workspace/model.ts";
import { loadSource, type Target } from "./load-source.ts";
import type { TaskContext } from "./task.ts";

const maxDiagnostics = 100;

/** What a workspace keeps of a file, from one parse. The tree is not cached: loading would push out all others. */
export function indexFile(
  target: Target,
  { engine, settings, budget }: TaskContext,
): { document: Document; stamp: string | undefined } {
  const source = loadSource(target, settings.maxFileBytes);
  const parsed = parseSource(engine.grammar(source.language.id), source, budget);
  try {
    const { entries, lines } = outlineParsed(engine, parsed, budget);
    const segments = toSegments(entries, lines).map(({ content: _content, ...segment }, index) => ({
      ...segment,
      namePosition: lines.positionOf(entries[index]?.nameSpan.start ?? 0),
    }));
    const diagnostics = diagnosticsOf(parsed);
    const document = {
      file: target.file,
      language: source.language.id,
      segments,
      diagnostics: diagnostics.slice(0, maxDiagnostics),
      diagnosticCount: diagnostics.length,
    };
    return { document, stamp: source.stamp };
  } finally {
    parsed.tree.delete();
  }
}
