import { LoraxError } from "../../core/errors.ts";
import { outline } from "../../core/facts/outline.ts";
import { toSegments } from "../../core/facts/segments.ts";
import { type Selection, select } from "../../core/facts/select.ts";
import type { Grammar } from "../../core/language/grammar.ts";
import type { Warning } from "../../core/model.ts";
import { captureMatches } from "../../core/search/query/captures.ts";
import { inSourceOrder } from "../../core/search/query/in-source-order.ts";
import { mayMatch, type RequiredLiterals } from "../../core/search/query/required-literals.ts";
import { diagnosticsOf } from "../../core/syntax/diagnostics.ts";
import { listNodes } from "../../core/syntax/list-nodes.ts";
import type { ParsedSource } from "../../core/syntax/parse.ts";
import { unparsedWarnings } from "../../core/syntax/unparsed.ts";
import { toAsciiJson } from "../protocol/json.ts";
import { resultTooLargeError } from "../run/stop-reasons.ts";
import { type LoadedSource, loadSource, type Target } from "../sources/load-source.ts";
import type { TaskContext } from "./task.ts";

/** What to find out about a file. */
export type Question = { warnings?: Warning[]; includeContent?: boolean } & (
  | { kind: "parse"; selection?: Selection }
  | { kind: "query"; query: string; includeLine?: boolean }
  | { kind: "tree"; anonymous?: boolean; maxDepth?: number; startLine?: number; endLine?: number }
  | { kind: "check" }
);

export interface Examination {
  target: Target;
  /** `holds` only counts 1 if the file has the literals, and needs no grammar. */
  question: Question | { kind: "holds"; literals: RequiredLiterals };
  /** In a scan: pass over a file of another language than this, and give no result for one without captures. */
  scan?: { only?: string };
}

export interface Answer {
  language: string;
  /** The result. A scan's file that has no capture, or was skipped, has none. */
  json?: string;
  /** How many segments, captures, nodes or diagnostics it holds. */
  count: number;
  skipped?: "other language" | "query not valid";
  /** The version of the file that was read, if the answer may be kept under it. */
  stamp?: string;
}

interface Findings {
  fields: Record<string, unknown>;
  count: number;
  warnings: Warning[];
}

/** Reads a file and answers one question about it, as JSON. */
export function examineFile({ target, question, scan }: Examination, context: TaskContext): Answer {
  const source = loadSource(target, context.settings.maxFileBytes);
  const { file, stamp } = source;
  const language = source.language.id;
  if (scan?.only && scan.only !== language) return { language, count: 0, skipped: "other language", stamp };
  if (question.kind === "holds") return { language, count: Number(holds(question.literals, source)), stamp };
  const grammar = context.engine.grammar(language);
  if (scan && question.kind === "query") {
    try {
      context.queries.get(grammar, question.query);
    } catch (error) {
      if (!(error instanceof LoraxError)) throw error;
      return { language, count: 0, skipped: "query not valid", stamp };
    }
  }
  const { fields, count, warnings } = find(question, grammar, source, context, scan !== undefined);
  if (scan && question.kind === "query" && count === 0) return { language, count, stamp };
  const allWarnings = [...(question.warnings ?? []), ...source.warnings, ...warnings];
  const json = toAsciiJson({ file, language, ...fields, warnings: allWarnings.length > 0 ? allWarnings : undefined });
  const { maxResultBytes } = context.settings;
  if (json.length > maxResultBytes) throw resultTooLargeError(maxResultBytes, "Ask for less");
  return { language, json, count, stamp };
}

/** The tasks of one message share their literals. */
const literalTests = new WeakMap<RequiredLiterals, ReturnType<typeof mayMatch>>();

function holds(literals: RequiredLiterals, { text, language }: LoadedSource): boolean {
  const test = literalTests.get(literals) ?? mayMatch(literals);
  literalTests.set(literals, test);
  return test(text, language);
}

function find(
  question: Question,
  grammar: Grammar,
  source: LoadedSource,
  context: TaskContext,
  inScan: boolean,
): Findings {
  const { budget, trees, queries, settings } = context;
  const includeText = question.includeContent ?? true;
  switch (question.kind) {
    case "parse":
      return findSegments(question.selection ?? {}, includeText, grammar, source, context);
    case "query": {
      const compiled = queries.get(grammar, question.query);
      const includeLine = question.includeLine ?? false;
      const capture = (parsed: ParsedSource): Findings => {
        const options = { budget, includeText, includeLine, maxCharacters: settings.maxResultBytes };
        const queryResults = inSourceOrder(captureMatches(compiled, parsed, options));
        const count = queryResults.length;
        const warnings = [...compiled.warnings, ...unparsedWarnings(parsed)];
        return { fields: { queryResults, captureCount: count }, count, warnings };
      };
      return trees.with(grammar, source, budget, capture, inScan ? question.query : undefined);
    }
    case "tree":
      return trees.with(grammar, source, budget, (parsed) => {
        const maxNodes = settings.maxResultBytes / smallestNodeBytes;
        const nodes = listNodes(parsed, { ...question, includeText, maxNodes, budget });
        if (!nodes) throw resultTooLargeError(settings.maxResultBytes, "Ask for a range of lines or a smaller depth");
        return { fields: { nodes, nodeCount: nodes.length }, count: nodes.length, warnings: unparsedWarnings(parsed) };
      });
    case "check":
      return trees.with(grammar, source, budget, (parsed) => {
        const diagnostics = diagnosticsOf(parsed);
        return { fields: { valid: diagnostics.length === 0, diagnostics }, count: diagnostics.length, warnings: [] };
      });
  }
}

/** No node's JSON is shorter. */
const smallestNodeBytes = 130;

function findSegments(
  selection: Selection,
  includeContent: boolean,
  grammar: Grammar,
  source: LoadedSource,
  { engine, budget, settings }: TaskContext,
): Findings {
  const started = performance.now();
  const { definitions, warnings } = outline(engine, grammar, source, { budget });
  const segments = select(
    toSegments(definitions, includeContent ? source.text : undefined),
    selection,
    grammar.manifest,
  );
  // Contents are slices of one text until they are serialised, and nested ones repeat it.
  if (segments.reduce((total, { content = "" }) => total + content.length, 0) > settings.maxResultBytes) {
    throw resultTooLargeError(settings.maxResultBytes, "Set context.includeContent to false");
  }
  const parseTime = Math.round((performance.now() - started) * 1000) / 1000;
  return { fields: { segments, segmentCount: segments.length, parseTime }, count: segments.length, warnings };
}
