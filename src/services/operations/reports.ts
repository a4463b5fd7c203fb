// What `parse`, `query`, `tree` and `check` say about one file, whether it is asked for alone or in a scan.
import { toDetailedSegments, toSegments } from "../../core/facts/segments.ts";
import { select } from "../../core/facts/select.ts";
import { languageOfCode } from "../../core/language/detect.ts";
import type { Warning } from "../../core/model.ts";
import { inSourceOrder } from "../../core/search/query/in-source-order.ts";
import type { Exports } from "../index/module-exports.ts";
import type { Reading } from "../index/reading.ts";
import type { Question, View } from "../index/store.ts";
import { toAsciiJson } from "../protocol/json.ts";
import type { ReadContext } from "../protocol/read-context.ts";
import { missingParameter } from "../protocol/read-request.ts";
import { resultTooLargeError } from "../run/stop-reasons.ts";
import type { AnalysisName, AnalysisOutput } from "../run/worker/tasks.ts";

export const reportKinds = ["parse", "query", "check", "tree"] as const;
export type ReportKind = (typeof reportKinds)[number];

export interface ReportRequest extends ReadContext {
  query?: string | undefined;
  exports?: Exports | undefined;
  /** Where a file holds several languages, those that the query is for. */
  languages?: string[] | undefined;
  anonymous?: boolean | undefined;
  maxDepth?: number | undefined;
  startLine?: number | undefined;
  endLine?: number | undefined;
}

type Read<Value> = Pick<Reading<Value>, "file" | "language" | "warnings" | "value" | "text">;

/** What to ask about a file, and how to make its result of the answer. */
export interface Report<Name extends AnalysisName = AnalysisName> extends Pick<View<never>, "key"> {
  question: Question<Name>;
  render(reading: Read<AnalysisOutput<Name>>): { json: string; count: number };
}

export function reportOf(kind: ReportKind, request: ReportRequest, maxBytes: number): Report {
  const {
    selection = {},
    includeContent = true,
    includeLine = false,
    query,
    anonymous,
    maxDepth,
    startLine,
    endLine,
  } = request;
  const report = <Name extends AnalysisName>(
    question: Question<Name>,
    describe: (value: AnalysisOutput<Name>, reading: Read<unknown>) => [fields: object, count: number],
  ): Report<Name> => ({
    question,
    key: JSON.stringify([selection, includeContent, request.warnings, request.exports?.key]),
    render(reading) {
      const { file, language, value } = reading;
      const [fields, count] = describe(value, reading);
      const ofContent = (value as { warnings?: Warning[] }).warnings ?? [];
      const warnings = [...(request.warnings ?? []), ...reading.warnings, ...ofContent];
      const json = toAsciiJson({ file, language, ...fields, warnings: warnings.length > 0 ? warnings : undefined });
      if (json.length > maxBytes) throw resultTooLargeError(maxBytes, "Ask for less");
      return { json, count };
    },
  });

  switch (kind) {
    case "parse":
      return report(
        { analysis: request.detail ? "factsOf" : "outlineOf", withText: includeContent },
        (record, { language, text }) => {
          const { parseTime } = record;
          const definitions = request.exports?.apply(record.definitions) ?? record.definitions;
          const all = request.detail
            ? toDetailedSegments({ ...record, definitions }, text)
            : toSegments(definitions, text);
          const segments = select(all, selection, languageOfCode(language, record));
          // Contents are slices of one text until they are serialised, and nested ones repeat it.
          if (segments.reduce((total, { content = "" }) => total + content.length, 0) > maxBytes) {
            throw resultTooLargeError(maxBytes, "Set context.includeContent to false");
          }
          return [{ segments, segmentCount: segments.length, parseTime }, segments.length];
        },
      );
    case "query": {
      if (!query?.trim()) throw missingParameter("query");
      const options = { query, includeText: includeContent, includeLine, languages: request.languages };
      return report({ analysis: "matchesOf", options, needs: "tree" }, ({ matches }) => {
        const queryResults = inSourceOrder(matches);
        return [{ queryResults, captureCount: queryResults.length }, queryResults.length];
      });
    }
    case "tree": {
      const options = { anonymous, maxDepth, startLine, endLine, includeText: includeContent };
      return report({ analysis: "nodesOf", options, needs: "tree" }, ({ nodes }) => [
        { nodes, nodeCount: nodes.length },
        nodes.length,
      ]);
    }
    case "check":
      return report({ analysis: "syntaxErrorsOf", options: {}, needs: "tree" }, ({ diagnostics, count }) => [
        { valid: count === 0, diagnostics },
        count,
      ]);
  }
}
