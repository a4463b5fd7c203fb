import type { Document, DocumentPage } from "./model.ts";

export interface PageOptions {
  /** Keep only documents with syntax errors, and those that could not be read. */
  faultyOnly?: boolean;
  offset?: number;
  limit?: number;
}

const defaultLimit = 100;
/** A page ends early after this many segments and diagnostics, which take about 2 MB. */
const maxItems = 10_000;

export function pageDocuments(all: readonly Document[], options: PageOptions): DocumentPage {
  const { faultyOnly, offset = 0, limit = defaultLimit } = options;
  const chosen = faultyOnly ? all.filter(({ diagnosticCount, error }) => diagnosticCount > 0 || error) : all;
  const documents: Document[] = [];
  let items = 0;
  for (const document of chosen.slice(offset, offset + limit)) {
    items += 1 + document.segments.length + document.diagnostics.length;
    if (items > maxItems && documents.length > 0) break;
    documents.push(document);
  }
  const end = offset + documents.length;
  return { documents, total: chosen.length, nextOffset: end < chosen.length ? end : undefined };
}
