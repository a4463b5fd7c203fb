import { readFileSync } from "node:fs";
import { LoraxError } from "../../src/core/errors.ts";
import { outline, outlineParsed } from "../../src/core/facts/outline.ts";
import { readFacts } from "../../src/core/facts/read-facts.ts";
import { toSegments } from "../../src/core/facts/segments.ts";
import { detectLanguage } from "../../src/core/language/detect.ts";
import type { Engine } from "../../src/core/language/engine.ts";
import type { Diagnostic, Segment } from "../../src/core/model.ts";
import { diagnosticsOf } from "../../src/core/syntax/diagnostics.ts";
import { parseSource } from "../../src/core/syntax/parse.ts";
import { decode } from "../../src/core/text/decode.ts";
import { excerptFaults } from "./excerpts.ts";
import { measuresOf } from "./measures.ts";
import type { Measures } from "./reference.ts";

/** What loraxd says about one file. */
export interface Findings {
  /** What `parse` gives. */
  segments: Segment[];
  /** The same from a full parse. */
  unskimmed: Segment[];
  /** The searches that give something else when only the definitions that hold their literal are parsed. */
  excerptFaults?: string[];
  /** What `check` gives. */
  diagnostics: Pick<Diagnostic, "line" | "message">[];
  measures?: Measures;
}

/** Reads a file as a user's request would, with `language` for one that detection does not know. */
export function examine(engine: Engine, file: string, language: string, isMeasured: boolean): Findings {
  try {
    return findingsOf(engine, file, language, isMeasured);
  } catch (error) {
    if (!(error instanceof LoraxError)) throw new Error(`Could not examine ${file}`, { cause: error });
    // A file that loraxd refuses, as binary for example, has no segments and counts as flagged.
    return { segments: [], unskimmed: [], diagnostics: [{ line: 1, message: error.message }] };
  }
}

function findingsOf(engine: Engine, file: string, language: string, isMeasured: boolean): Findings {
  const source = { text: decode(readFileSync(file)).text, file };
  const grammar = engine.grammar(detectLanguage(file, source.text)?.id ?? language);
  const parsed = parseSource(grammar, source);
  try {
    const full = outlineParsed(engine, parsed);
    const skimmed = outline(engine, grammar, source);
    return {
      segments: toSegments(skimmed.definitions),
      unskimmed: toSegments(full.definitions),
      excerptFaults: excerptFaults(engine, parsed, file),
      diagnostics: diagnosticsOf(parsed),
      measures: isMeasured ? measuresOf(readFacts(engine, parsed)) : undefined,
    };
  } finally {
    parsed.tree.delete();
  }
}
