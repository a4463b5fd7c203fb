import type { Question } from "../analyses/examine-file.ts";
import { missingParameter } from "../protocol/read-request.ts";
import { readContext } from "./read-context.ts";

export interface QuestionFields {
  query?: string;
  context?: Record<string, unknown>;
  anonymous?: boolean;
  maxDepth?: number;
  startLine?: number;
  endLine?: number;
}

/** The question that a request's fields ask. It holds nothing else, since it is also the cache's key. */
export function questionOf(kind: Question["kind"], request: QuestionFields): Question {
  const { selection, includeLine, ...common } = readContext(request.context);
  const { query, anonymous, maxDepth, startLine, endLine } = request;
  switch (kind) {
    case "parse":
      return { kind, selection, ...common };
    case "query":
      if (!query?.trim()) throw missingParameter("query");
      return { kind, query, includeLine, ...common };
    case "tree":
      return { kind, anonymous, maxDepth, startLine, endLine, ...common };
    case "check":
      return { kind, ...common };
  }
}
