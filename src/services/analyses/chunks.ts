import { readTokens } from "../../core/changes/tokens.ts";
import { eachProgram } from "../../core/embedded/each-program.ts";
import { type Chunk, chunk } from "../../core/facts/chunks.ts";
import { detailedOutline } from "../../core/facts/details/detailed-outline.ts";
import { outerFirst } from "../../core/facts/draft.ts";
import type { Warning } from "../../core/model.ts";
import type { TaskContext } from "../run/worker/task-context.ts";
import type { LoadedSource } from "../sources/load-source.ts";

export function chunksOf(
  source: LoadedSource,
  { maxCharacters }: { maxCharacters: number },
  { engine, trees, budget }: TaskContext,
): { chunks: Chunk[]; warnings: Warning[] } {
  return trees.with(engine.grammar(source.language.id), source, budget, (parsed) => {
    const outline = detailedOutline(engine, parsed, budget);
    const { comments } = readTokens(parsed, budget);
    eachProgram(engine, parsed, budget, (code, program) => {
      for (const comment of readTokens(code, budget).comments) comments.push(program.toFile(comment));
      return [];
    });
    const chunks = chunk(parsed.text, parsed.lines, outline, comments.sort(outerFirst), maxCharacters);
    return { chunks, warnings: outline.warnings };
  });
}
