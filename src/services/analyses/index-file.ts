import { outlineParsed } from "../../core/facts/outline.ts";
import { toSegments } from "../../core/facts/segments.ts";
import { diagnosticsOf } from "../../core/syntax/diagnostics.ts";
import { parseSource } from "../../core/syntax/parse.ts";
import type { Document } from "../index/model.ts";
import { loadSource, type Target } from "../sources/load-source.ts";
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
    const { definitions } = outlineParsed(engine, parsed, budget);
    const segments = toSegments(definitions).map(({ content: _content, ...segment }, index) => ({
      ...segment,
      namePosition: definitions[index]?.namePosition ?? { row: 0, column: 0 },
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
