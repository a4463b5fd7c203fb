import * as v from "valibot";
import { Capture } from "../../core/model.ts";
import type { ErrorObject, Gaps } from "../protocol/results.ts";

/** One match of a query, with its captures in source order. */
export interface Match {
  file: string;
  language: string;
  pattern: number;
  captures: Capture[];
}

/** A match in the shape that `infer-schema` describes. */
export const NamedMatch = v.object({
  file: v.string(),
  pattern: v.number(),
  captures: v.record(v.string(), v.union([Capture, v.array(Capture)])),
  /** Those whose name differs only in letter case from a key of `captures`. PowerShell could not read both keys. */
  shadowed: v.optional(v.array(Capture)),
});
export type NamedMatch = v.InferOutput<typeof NamedMatch>;

export type ExecutionState = "running" | "completed" | "failed" | "cancelled";

/** How a run went, apart from its matches. */
export interface RunReport extends Gaps {
  /** The limit was reached, and there are more matches. */
  truncated: boolean;
}

export interface ExecutionSummary extends RunReport {
  id: string;
  sessionId: string;
  state: ExecutionState;
  matchCount: number;
  /** Why it failed. */
  error: ErrorObject | undefined;
}

export type ExecutionEvent =
  | { kind: "started" }
  /** `index` is its place in the result. */
  | { kind: "match"; index: number; match: Match }
  /** The watcher was too slow, and skips the matches from `index` on. The result still has them. */
  | { kind: "lagged"; index: number; missed: number }
  | { kind: "finished"; execution: ExecutionSummary };
