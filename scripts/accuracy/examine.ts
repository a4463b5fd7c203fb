import { readFileSync } from "node:fs";
import { decode } from "../../src/core/decode.ts";
import { detectLanguage } from "../../src/core/detect.ts";
import { diagnosticsOf } from "../../src/core/diagnostics.ts";
import type { Engine } from "../../src/core/engine.ts";
import { LoraxError } from "../../src/core/errors.ts";
import type { Diagnostic, Segment } from "../../src/core/model.ts";
import { parseSource } from "../../src/core/parse.ts";
import { outline, outlineParsed } from "../../src/core/segments/outline.ts";
import { toSegments } from "../../src/core/segments/to-segments.ts";

/** What loraxd says about one file. */
export interface Findings {
  /** What `parse` gives. */
  segments: Segment[];
  /** The same from a full parse, without the language's `skim` hook. */
  unskimmed: Segment[];
  /** What `check` gives. */
  diagnostics: Pick<Diagnostic, "line" | "message">[];
}

/** Reads a file as a user's request would, with `language` for one that detection does not know. */
export function examine(engine: Engine, file: string, language: string): Findings {
  try {
    return findingsOf(engine, file, language);
  } catch (error) {
    if (!(error instanceof LoraxError)) throw new Error(`Could not examine ${file}`, { cause: error });
    // A file that loraxd refuses, as binary for example, has no segments and counts as flagged.
    return { segments: [], unskimmed: [], diagnostics: [{ line: 1, message: error.message }] };
  }
}

function findingsOf(engine: Engine, file: string, language: string): Findings {
  const source = { text: decode(readFileSync(file)).text, file };
  const grammar = engine.grammar(detectLanguage(file, source.text)?.id ?? language);
  const parsed = parseSource(grammar, source);
  try {
    const full = outlineParsed(engine, parsed);
    const skimmed = grammar.hooks.skim || grammar.hooks.abridge ? outline(engine, grammar, source) : full;
    return {
      segments: toSegments(skimmed.entries, skimmed.lines),
      unskimmed: toSegments(full.entries, full.lines),
      diagnostics: diagnosticsOf(parsed),
    };
  } finally {
    parsed.tree.delete();
  }
}
